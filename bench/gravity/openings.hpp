#pragma once

#include <optional>
#include <oxo/position.hpp>

#include "base/random.hpp"
#include "engine/gravity/config.hpp"

namespace oxo::gravity {

/// A position with `stones`, from random play in which neither side leaves a win at once.
inline Position random_opening(Random& random, Game game, int stones) {
  const AnySize<max_words> config(game);
  const auto& shape = config.shape();
  Position position(game);
  while (true) {
    const auto node = Node<max_words>::of(shape, position);
    const auto safe = safe_moves(node.moves(shape), node.their_threats);
    if (!safe) {
      position = Position(game);
      continue;
    }
    if (position.stones() == stones) return position;
    const Move move = random.pick(position.moves());
    if (safe & shape.cell(move)) position = position.play(move);
  }
}

}  // namespace oxo::gravity
