// position_by_counts: which boards the rules allow, and whose turn the counts show.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <oxo/internal/names.hpp>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo {
namespace {

std::optional<Cell> floating_disc(const Position& position) {
  const Game& game = position.game();
  if (!game.gravity()) return std::nullopt;
  for (int index = game.columns(); index < game.cells(); ++index) {
    const Cell cell = game.cell(index);
    if (position.at(cell) && !position.at({cell.column, cell.row - 1})) return cell;
  }
  return std::nullopt;
}

}  // namespace

// A game stops at its first line, so one last stone must have completed all of them.
bool Position::could_have_just_won(Side side) const {
  return std::ranges::any_of(cells_in_lines(side), [&](Cell last) {
    if (game_.gravity() && at({last.column, last.row + 1})) return false;
    Position before = *this;
    before.set(side, last, false);
    return before.cells_in_lines(side).empty();
  });
}

Result<Position> position_by_counts(Game game, std::span<const std::optional<Side>> board,
                                    std::optional<Side> turn) {
  if (std::ssize(board) != game.cells()) {
    return fail(ErrorCode::wrong_size,
                fmt::format("the board has {}, but the game {} has {}",
                            counted(std::ssize(board), "cell"), to_string(game), game.cells()));
  }
  Position position(game);
  for (int index = 0; index < game.cells(); ++index) {
    if (const auto stone = board[index]) position.set(*stone, game.cell(index), true);
  }
  if (const auto cell = floating_disc(position)) {
    return fail(
        ErrorCode::impossible_position,
        fmt::format("the disc on {} is floating above an empty cell; list the rows from the top",
                    to_string(*cell)));
  }

  const auto xs = std::ranges::count(board, Side::x);
  const auto os = std::ranges::count(board, Side::o);
  if (std::abs(xs - os) > 1) {
    return fail(
        ErrorCode::impossible_position,
        fmt::format(
            "X has {} and O has {}, but the sides take turns; the counts may differ by one at most",
            counted(xs, "stone"), os));
  }
  std::optional<Side> to_move;
  if (xs != os) to_move = xs < os ? Side::x : Side::o;
  const char* reason = "it has fewer stones";

  const bool x_won = !position.cells_in_lines(Side::x).empty();
  const bool o_won = !position.cells_in_lines(Side::o).empty();
  if (x_won && o_won) {
    return fail(ErrorCode::impossible_position,
                "both X and O have a winning line, but a game ends at the first; remove one");
  }
  if (x_won || o_won) {
    const Side winner = x_won ? Side::x : Side::o;
    if (to_move == winner) {
      return fail(ErrorCode::impossible_position,
                  fmt::format("{} has won, but {} moved after that; remove the extra stone",
                              name_of(winner), name_of(opponent(winner))));
    }
    if (!position.could_have_just_won(winner)) {
      return fail(ErrorCode::impossible_position,
                  fmt::format("{} has won, but no last move could have completed its lines; remove "
                              "the later stones",
                              name_of(winner)));
    }
    position.won_ = true;
    to_move = opponent(winner);
    reason = "it has lost";
  }

  if (turn && to_move && turn != to_move) {
    return fail(
        ErrorCode::impossible_position,
        fmt::format("the turn is given as {}, but it is {}'s because {}; leave the turn out",
                    name_of(*turn), name_of(*to_move), reason));
  }
  position.turn_ = to_move.value_or(turn.value_or(Side::x));
  position.note_stalemate();
  return position;
}

}  // namespace oxo
