#pragma once

// A reader for each form of position. record.cpp chooses among them. All but the saved games' take
// text that is `folded`.
//
// One rule holds for all: each part of the input is understood, or is known to be harmless, or the
// input is refused with its cause. A refusal names an option only if the text reads with it.

#include <cstdint>
#include <oxo/record.hpp>
#include <string_view>
#include <vector>

#include "engine/rules/readers/literal.hpp"

namespace oxo::readers {

/// `b2 a1`, `1. h8 i9`, `[4,4,5,5]`.
Result<Record> read_move_list(std::string_view text, const Position& start, Notation notation);

/// Plays the moves that `names` name, from `start`. An error says which move it is about.
Result<Record> play_moves(const Position& start, const std::vector<std::string>& names);

/// The side that starts a list of moves. A colour that began is X.
Side first_mover(const ReadOptions& options);

/// `xo./.x./..o`, or a board as a program prints it.
Result<Position> read_drawn_board(std::string_view text, ReadOptions options);

/// `[[1,0,0],[0,2,0],[0,0,0]]`, or an object that holds one.
bool is_array(std::string_view text);
Result<Position> read_array(std::string_view text, ReadOptions options);
Result<Position> read_array(const Literal& array, const ReadOptions& options);
Result<Position> read_object(const Literal& object, ReadOptions options);

/// Whether a line has words, and so is no part of a board.
bool is_remark(std::string_view line);

/// Puts the turn in `options` if `remark` states it. Refuses a remark that may matter otherwise.
Result<void> heed_remark(std::string_view remark, ReadOptions& options);

/// The same for a turn that the text gives in another way. It must agree with one given before.
Result<void> give_turn(Side side, ReadOptions& options);

bool is_link(std::string_view text);
Result<Record> read_link(std::string_view text, const ReadOptions& options);

/// Any of the five forms below, whose readers take one game of a file.
bool is_saved_game(std::string_view text);
Result<Record> read_saved_game(std::string_view text, const ReadOptions& options);

bool is_sgf(std::string_view text);
Result<Record> read_sgf(std::string_view text, const ReadOptions& options);

bool is_psq(std::string_view text);
std::vector<std::string_view> psq_games(std::string_view text);
Result<Record> read_psq(std::string_view text, const ReadOptions& options);

bool is_pgn(std::string_view text);
std::vector<std::string_view> pgn_games(std::string_view text);
Result<Record> read_pgn(std::string_view text, const ReadOptions& options);

/// renju.net's XML. A game's rule is named in the `file` that it is part of.
std::vector<std::string_view> rif_games(std::string_view text);
bool is_rif_gomoku(std::string_view game, std::string_view file);
Result<Record> read_rif(std::string_view game, std::string_view file, const ReadOptions& options);

bool is_episode(std::string_view text);
Result<Record> read_episode(std::string_view text, const ReadOptions& options);

/// What a saved game says of a row of more than five.
enum class Overline : std::uint8_t { unsaid, wins, does_not_win, as_in_renju };

/// By the name of a rule or a league. It refuses caro.
Result<Overline> overline_rule(std::string_view name);

/// As `play_moves`, but a game that Black lost by a forbidden move is read up to that move.
Result<Record> play_saved_moves(const Position& start, std::vector<std::string> names);

/// The rules of a saved game: five in a row, or those of `given` if the file has only their size.
Result<Game> game_of_size(int columns, int rows, Overline overline, std::optional<Game> given);

/// The game that a link or a file names, unless another is `given`.
Result<Game> agreed_game(Game named, std::optional<Game> given);

}  // namespace oxo::readers
