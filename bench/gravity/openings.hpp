#pragma once

#include <oxo/position.hpp>
#include <vector>

#include "base/random.hpp"
#include "engine/gravity/config.hpp"

namespace oxo::gravity {

/// So many moves of random play, in which neither side leaves a win at once.
inline std::vector<Move> random_moves(Random& random, Game game, int stones) {
  const AnySize<max_words> config(game);
  const auto& shape = config.shape();
  Position position(game);
  std::vector<Move> moves;
  while (true) {
    const auto node = Node<max_words>::of(shape, position);
    const auto safe = safe_moves(node.moves(shape), node.their_threats);
    if (!safe) {
      position = Position(game);
      moves.clear();
      continue;
    }
    if (position.stones() == stones) return moves;
    const Move move = random.pick(position.moves());
    if (safe & shape.cell(move)) position = position.play(moves.emplace_back(move));
  }
}

inline Position random_opening(Random& random, Game game, int stones) {
  Position position(game);
  for (const Move move : random_moves(random, game, stones)) position = position.play(move);
  return position;
}

}  // namespace oxo::gravity
