#pragma once

#include <cstddef>

#include "base/platform.hpp"
#include "engine/prover/prover.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::testing {

/// Memory for a search, and a budget with no limits.
struct Workspace {
  explicit Workspace(std::size_t bytes = 1 << 20) : pages(*Pages::reserve(bytes)) {}

  search::Resources resources() const { return {pages.bytes()}; }

  Pages pages;
  Limits limits;
  search::Budget budget{limits};
};

inline Value value_of(int score) {
  if (score == 0) return Value::draw;
  return score > 0 ? Value::win : Value::loss;
}

/// By the prover, or `alone` by the distance search.
inline search::Bounds solved(const Position& position, search::Window window, bool alone = false,
                             std::size_t bytes = 1 << 20) {
  Workspace space(bytes);
  const auto method = alone ? placement::make_distance_method(position.game(), space.resources())
                            : prover::make_method(position.game(), space.resources());
  return method->solve(position, search::bounds_by_rules(position), window, space.budget);
}

/// Calls `check(position, score)` for seeded positions that the reference can solve.
template <class Check>
void for_small_positions(std::uint64_t seed, int count, Check check) {
  Random random(seed);
  for (int i = 0; i < count; ++i) {
    const Position position =
        random_position(random, random_game(random, 30, false), 1 + random.below(9));
    if (position.empty_cells() <= 10) check(position, Reference().score(position));
  }
}

/// A position with more play in it than the reference can take, on a board of `columns` by `rows`.
inline Position opening(Random& random, int columns, int rows, int k, int stones) {
  const Game game = *Game::create(columns, rows, k);
  return random_position(random, game, game.cells() - stones);
}

}  // namespace oxo::testing
