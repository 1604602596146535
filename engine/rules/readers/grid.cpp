#include "engine/rules/readers/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo::readers {
namespace {

using Symbols = std::vector<std::string>;

Symbols in_reading_order(const Symbols& by_column, Game game) {
  Symbols symbols;
  for (int row = game.rows() - 1; row >= 0; --row) {
    for (int column = 0; column < game.columns(); ++column) {
      symbols.push_back(by_column[column * game.rows() + row]);
    }
  }
  return symbols;
}

Result<Symbols> flattened(const Grid& grid, const ReadOptions& options) {
  const Game game = *options.game;
  const auto wrong_size = [&](const std::string& found, int expected, std::string_view noun) {
    return fail(ErrorCode::wrong_size, fmt::format("{}, but the game {} has {}", found,
                                                   to_string(game), counted(expected, noun)));
  };
  const GridShape shape = shape_for(options);
  const char* list = options.notation == Notation::by_column ? "column" : "row";
  const char* crosswise = options.notation == Notation::by_column ? "row" : "column";

  Symbols symbols;
  for (int number = 1; const Symbols& cells : grid) {
    if (grid.size() > 1 && std::ssize(cells) != shape.length) {
      return wrong_size(
          fmt::format("{} {} has {}", list, number, counted(std::ssize(cells), "cell")),
          shape.length, crosswise);
    }
    symbols.insert(symbols.end(), cells.begin(), cells.end());
    ++number;
  }
  if (std::ssize(symbols) == game.cells()) return symbols;
  if (grid.size() > 1) {
    return wrong_size("the board has " + counted(std::ssize(grid), list), shape.lists, list);
  }
  return wrong_size("the board has " + counted(std::ssize(symbols), "cell"), game.cells(), "cell");
}

// Under gravity a column may be listed only as far as its discs go.
void fill_up_columns(Grid& grid, Game game) {
  if (!game.gravity() || std::ssize(grid) != game.columns()) return;
  for (Symbols& column : grid) column.resize(std::max<std::size_t>(column.size(), game.rows()));
}

Result<Position> read_by_column(Grid grid, ReadOptions options) {
  options.notation = Notation::by_column;
  fill_up_columns(grid, *options.game);
  return flattened(grid, options).and_then([&](const Symbols& symbols) {
    return read_symbols(in_reading_order(symbols, *options.game), options);
  });
}

// The UCI data sets end each line with the game's result.
void drop_result(Symbols& symbols) {
  for (const char* result : {"win", "loss", "draw", "positive", "negative"}) {
    if (!symbols.empty() && symbols.back() == result) symbols.pop_back();
  }
}

}  // namespace

bool is_board(const Result<Position>& reading) {
  return reading || reading.error().code == ErrorCode::needs_turn ||
         reading.error().code == ErrorCode::needs_began;
}

GridShape shape_for(const ReadOptions& options) {
  const Game game = *options.game;
  if (options.notation == Notation::by_column) return {game.columns(), game.rows()};
  return {game.rows(), game.columns()};
}

Result<Position> read_grid(Grid grid, const ReadOptions& options) {
  if (grid.size() == 1) drop_result(grid[0]);
  if (const auto known = check_symbols(grid); !known) return tl::unexpected(known.error());
  if (options.notation == Notation::by_column) return read_by_column(grid, options);

  const Game game = *options.game;
  auto by_row = flattened(grid, options).and_then([&](const Symbols& symbols) {
    return read_symbols(symbols, options);
  });
  // Lists go by rows unless they cannot, but the UCI Connect Four set, with its `b`, goes by
  // columns.
  const bool may_be_uci = grid.size() == 1 && std::ranges::count(grid[0], "b") > 0;
  if (!game.gravity() || (is_board(by_row) && !may_be_uci)) return by_row;
  const auto by_column = read_by_column(grid, options);
  if (!is_board(by_column) || (by_column && by_column == by_row.value_or(Position())))
    return by_row;
  return fail(ErrorCode::needs_by_column,
              is_board(by_row)
                  ? "this board could be listed by rows or by columns"
                  : "this board seems to be listed a column at a time, not in rows from the top");
}

}  // namespace oxo::readers
