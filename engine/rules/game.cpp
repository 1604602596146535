#include <fmt/core.h>

#include <oxo/game.hpp>

namespace oxo {

Result<Game> Game::create(int columns, int rows, int k, bool gravity, bool exact) {
  if (columns < 1 || columns > max_side || rows < 1 || rows > max_side) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("a board cannot have {} columns and {} rows; give sides from 1 to {}",
                            columns, rows, max_side));
  }
  if (k < 1)
    return fail(ErrorCode::invalid_argument,
                fmt::format("{} in a row cannot win a game; give a K of 1 or more", k));

  Game game;
  game.columns_ = columns;
  game.rows_ = rows;
  game.k_ = k;
  game.gravity_ = gravity;
  game.exact_ = exact && (k < columns || k < rows);
  return game;
}

Result<Game> Game::create_renju(int columns, int rows) {
  return create(columns, rows, 5).map([](Game game) {
    game.renju_ = true;
    return game;
  });
}

}  // namespace oxo
