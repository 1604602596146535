#pragma once

// Whose turn a board shows. It is derived where it can be, and otherwise asked for.

#include <array>
#include <cstdint>
#include <optional>
#include <oxo/record.hpp>
#include <span>
#include <string>
#include <vector>

namespace oxo {

enum class Possible : std::uint8_t { no, unknown, yes };

/// Whether alternating moves lead to the stones of `position` and leave its side to move. Only
/// gravity can forbid that. The problem is NP-hard, so on a large board the search may give up.
Possible has_move_order(const Position& position);

/// Such moves, from the empty board, if they are found. The game must not be over, as the order
/// does not keep a winning move for last.
std::optional<std::vector<Move>> move_order(const Position& position);

/// The side that made the first move.
inline Side beginner(const Position& position) {
  return position.stones() % 2 == 0 ? position.turn() : opponent(position.turn());
}

/// Position::from_board, but by the counts and the lines alone.
Result<Position> position_by_counts(Game game, std::span<const std::optional<Side>> board,
                                    std::optional<Side> turn);

/// What is known of the turn apart from the stones.
struct TurnClues {
  std::optional<Side> turn;  ///< Believed even if no order of moves leads to it.
  std::optional<Side> began;

  /// X's and O's, if the sides are colours, which have no rule about who begins.
  std::optional<std::array<std::string, 2>> colours;
};

/// Position::from_board, with more to go on. It fails with needs_began or needs_turn where the
/// board and the clues leave the turn open.
Result<Position> position_with_turn(Game game, std::span<const std::optional<Side>> board,
                                    const TurnClues& clues);

/// The `start` of a link to the page. There X moves unless the text or the counts say otherwise.
Result<Record> read_link_start(std::string_view text, Game game);

}  // namespace oxo
