#pragma once

#include <optional>
#include <oxo/game.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <string>
#include <string_view>

namespace oxo {

/// Reads `3,3,3`, `7,6,4,gravity`, `15,15,5,exact`, `tictactoe`, `connect4` or `gomoku`.
Result<Game> parse_game(std::string_view text);

/// Reads a board (`xo./.x./..o`), a list of moves (`b2 a1 c3`) or any other form that read_record
/// does, if it is of this `game`. `turn` is the side to move on a board, and the side that starts a
/// list of moves.
Result<Position> parse_position(Game game, std::string_view text, std::optional<Side> turn = {});

/// Reads `x` or `o`.
Result<Side> parse_side(std::string_view text);

/// Reads `b2` or `5`, and refuses a move that is not legal in `position`.
Result<Move> parse_move(const Position& position, std::string_view text);

std::string to_string(Game game);                 ///< `7,6,4,gravity`
std::string to_string(Side side);                 ///< `x`
std::string to_string(Cell cell);                 ///< `b2`
std::string to_string(const Position& position);  ///< `xo./.x./..o`, without the turn

}  // namespace oxo
