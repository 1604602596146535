// Learns the weights of the move ordering, and prints them for engine/gravity/weights.hpp.
//
// It minimises the nodes of whole searches, by simultaneous perturbation: each step solves one
// random position with the weights nudged one way and then the other, and moves towards the better.
// Fitting to the cheapest move of each position does worse, because a search is small when its
// branches share positions, which no single position shows.

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <cmath>

#include "bench/gravity/openings.hpp"
#include "engine/gravity/driver.hpp"

namespace oxo::gravity {
namespace {

constexpr int steps = 30'000;
constexpr double nudge = 80;
constexpr double first_rate = 2;

/// A feature that varies widely takes smaller steps.
constexpr std::array<double, feature_count> step_sizes{1, 1, 2, 1.5, 0.5, 0.7, 2, 0.7, 0.2, 0.3};
constexpr std::array<std::array<int, 2>, 8> boards{
    {{7, 6}, {7, 6}, {7, 6}, {7, 6}, {6, 7}, {8, 6}, {7, 7}, {9, 5}}};

using Point = std::array<std::array<double, feature_count>, role_count>;

struct Trial : AnySize<1> {
  FeatureWeights trial_weights;
  const FeatureWeights& weights() const { return trial_weights; }
};

Point moved(Point point, const Point& direction, double distance) {
  for (int role = 0; role < role_count; ++role) {
    for (int i = 0; i < feature_count; ++i) point[role][i] += distance * direction[role][i];
  }
  return point;
}

FeatureWeights rounded(const Point& point) {
  FeatureWeights weights;
  for (int role = 0; role < role_count; ++role) {
    std::ranges::transform(point[role], weights[role].begin(),
                           [](double weight) { return std::lround(weight); });
  }
  return weights;
}

Point random_direction(Random& random) {
  Point direction;
  for (auto& role : direction) {
    std::ranges::transform(step_sizes, role.begin(),
                           [&](double size) { return random.chance(50) ? size : -size; });
  }
  return direction;
}

double nodes_to_solve(const Position& position, const Point& point, std::span<std::byte> memory,
                      std::uint64_t max_nodes) {
  Trial trial{AnySize<1>(position.game()), rounded(point)};
  trial.policy.reset();  // Most racks have none.
  Driver<Trial> driver(trial, {memory});
  const Limits limits{.nodes = max_nodes};
  search::Budget budget(limits);
  driver.solve(position, search::bounds_by_rules(position), search::full_window, budget);
  driver.clear();
  return static_cast<double>(budget.nodes());
}

FeatureWeights tune() {
  constexpr int fewest_nodes = 200;
  constexpr int most_nodes = 15'000;
  const auto pages = Pages::reserve(1 << 20).value();
  Random random(1);
  Point point;
  for (auto& role : point) std::ranges::copy(plain_weights, role.begin());

  for (int step = 0; step < steps;) {
    const auto [columns, rows] = random.pick(boards);
    const Game game = Game::create(columns, rows, 4, true).value();
    const Position position = random_opening(random, game, game.cells() - 18 - random.below(14));
    const Point direction = random_direction(random);
    const double ahead =
        nodes_to_solve(position, moved(point, direction, nudge), pages.bytes(), most_nodes);
    if (ahead < fewest_nodes || ahead >= most_nodes) continue;
    const double behind =
        nodes_to_solve(position, moved(point, direction, -nudge), pages.bytes(), 4 * most_nodes);

    // A longer search counts for more, and the steps shrink to nothing.
    const double gain = std::log(behind / ahead) * std::pow((ahead + behind) / 4000, 0.3);
    point = moved(point, direction, gain * first_rate * (steps - step++) / steps);
  }
  return rounded(point);
}

}  // namespace
}  // namespace oxo::gravity

int main() {
  const oxo::gravity::FeatureWeights weights = oxo::gravity::tune();
  for (const auto& role : weights) fmt::print("    {{{}}},\n", fmt::join(role, ", "));
}
