#pragma once

#include "base/platform.hpp"
#include "engine/gravity/gravity.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::gravity {

inline Game gravity_game(int columns, int rows, int k = 4) {
  return Game::create(columns, rows, k, true).value();
}

using testing::described;

/// Calls `check` with the positions of random games from `start`, and with the reference's scores.
/// Those cost nothing more once it has scored `start`.
void for_positions_after(const Position& start, Random& random, const auto& check) {
  testing::Reference reference;
  for (int game = 0; game < 30; ++game) {
    for (Position position = start; !position.is_over();
         position = position.play(random.pick(position.moves()))) {
      check(position, reference.score(position));
    }
  }
}

struct Solved {
  search::Bounds bounds;
  std::uint64_t nodes;

  bool operator==(const Solved&) const = default;
};

inline Solved solve(search::Method& method, const Position& position,
                    search::Window window = search::full_window, const Limits& limits = {}) {
  search::Budget budget(limits);
  const auto bounds = method.solve(position, search::bounds_by_rules(position), window, budget);
  return {bounds, budget.nodes()};
}

/// The solver as it ships, with memory of its own.
struct ShippedSolver {
  Pages pages;
  std::unique_ptr<search::Method> method;

  explicit ShippedSolver(Game game, std::size_t bytes = 1 << 20, int threads = 1)
      : pages(Pages::reserve(bytes).value()), method(make_method(game, {pages.bytes(), threads})) {}
};

}  // namespace oxo::gravity
