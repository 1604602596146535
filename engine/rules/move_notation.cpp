#include <fmt/core.h>

#include <oxo/internal/names.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo {
namespace {

Cell lowest_free(const Position& position, int column) {
  Cell cell{column, 0};
  while (position.at(cell)) ++cell.row;
  return cell;
}

// The cell that a word names. Under gravity that may be the place above a full column.
std::optional<Cell> cell_named(const Position& position, std::string_view word) {
  const Game& game = position.game();
  if (const auto number = parse_number(word)) {
    if (*number < 1 || *number > (game.gravity() ? game.columns() : game.cells())) return {};
    if (game.gravity()) return lowest_free(position, *number - 1);
    const Cell from_top = game.cell(*number - 1);
    return Cell{from_top.column, game.rows() - 1 - from_top.row};
  }
  if (word.empty()) return {};
  const int column = word[0] - 'a';
  if (!game.contains({column, 0})) return {};
  if (game.gravity() && word.size() == 1) return lowest_free(position, column);
  const Cell cell{column, parse_number(word.substr(1)).value_or(0) - 1};
  if (!game.contains(cell)) return {};
  return cell;
}

std::string how_to_move(const Game& game) {
  const std::string last = to_string(Cell{game.columns() - 1, game.rows() - 1});
  if (game.gravity()) {
    return fmt::format("give a column from 1 to {}, or a cell from a1 to {}", game.columns(), last);
  }
  return fmt::format("give a cell from a1 to {}, or a number from 1 to {}", last, game.cells());
}

}  // namespace

Result<Move> parse_move(const Position& position, std::string_view text) {
  const Game& game = position.game();
  const std::string word = normalized(text);
  const auto cell = cell_named(position, word);
  if (!cell) {
    return fail(ErrorCode::bad_notation,
                fmt::format("{} is not a move in the game {}; {}", quote(word), to_string(game),
                            how_to_move(game)));
  }
  if (position.is_over()) {
    return fail(ErrorCode::game_over,
                fmt::format("{} comes after the end of the game; leave it out", quote(word)));
  }
  const Cell landing = lowest_free(position, cell->column);
  if (game.gravity() && !game.contains(landing)) {
    return fail(ErrorCode::illegal_move,
                fmt::format("column {} is full; choose another", cell->column + 1));
  }
  if (position.at(*cell)) {
    return fail(ErrorCode::illegal_move,
                fmt::format("{} is already taken; choose an empty cell", to_string(*cell)));
  }
  if (const auto refusal = renju::refusal_of(position, *cell)) {
    return fail(ErrorCode::illegal_move,
                fmt::format("{} is forbidden: it would give X {}; choose another cell",
                            to_string(*cell), refusal->reason));
  }
  if (!position.is_legal(*cell)) {
    return fail(ErrorCode::illegal_move,
                fmt::format("a disc on {} would be floating; in that column it falls to {}",
                            to_string(*cell), to_string(landing)));
  }
  return *cell;
}

std::string to_string(Cell cell) {
  return fmt::format("{}{}", column_letter(cell.column), cell.row + 1);
}

}  // namespace oxo
