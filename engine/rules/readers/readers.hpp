#pragma once

// A reader for each form of position. record.cpp chooses among them. All but the saved games' take
// text that is `folded`.

#include <oxo/record.hpp>
#include <string_view>

namespace oxo::readers {

/// `b2 a1`, `1. h8 i9`, `[4,4,5,5]`.
Result<Record> read_move_list(std::string_view text, const Position& start, Notation notation);

/// `xo./.x./..o`, or a board as a program prints it.
Result<Position> read_drawn_board(std::string_view text, const ReadOptions& options);

/// `[[1,0,0],[0,2,0],[0,0,0]]`.
bool is_array(std::string_view text);
Result<Position> read_array(std::string_view text, const ReadOptions& options);

bool is_link(std::string_view text);
Result<Record> read_link(std::string_view text, const ReadOptions& options);

bool is_sgf(std::string_view text);
Result<Record> read_sgf(std::string_view text, const ReadOptions& options);

bool is_psq(std::string_view text);
Result<Record> read_psq(std::string_view text, const ReadOptions& options);

/// The rules for a saved game that gives only its size: five in a row, or those of `given`.
Result<Game> game_of_size(int columns, int rows, std::optional<Game> given);

/// The game that a link or a file names, unless another is `given`.
Result<Game> agreed_game(Game named, std::optional<Game> given);

/// Plays the moves that `names` name, from `start`. An error says which move it is about.
Result<Record> play_moves(const Position& start, const std::vector<std::string>& names);

}  // namespace oxo::readers
