// What each technique of the gravity solver is worth: the nodes and CPU time without it, over
// those with it. The variants take turns on each position, so that all meet the same load.

#include <fmt/core.h>

#include <vector>

#include "bench/cpu_time.hpp"
#include "bench/gravity/openings.hpp"
#include "engine/gravity/driver.hpp"
#include "engine/gravity/gravity.hpp"

namespace oxo::gravity {
namespace {

struct Cost {
  double nodes = 0;
  double seconds = 0;

  void add(search::Method& method, const Position& position) {
    const Limits limits;
    search::Budget budget(limits);
    seconds += cpu_seconds([&] {
      method.solve(position, search::bounds_by_rules(position), search::full_window, budget);
    });
    nodes += static_cast<double>(budget.nodes());
    method.clear();
  }
};

template <class Config>
void compare(std::string_view title, const std::vector<Position>& positions) {
  const auto pages = Pages::reserve(64 << 20).value();
  Cost whole;
  Cost shipped;
  std::array<Cost, gravity_techniques.size()> costs;
  for (const Position& position : positions) {
    const auto add_with = [&](Cost& cost, Techniques techniques) {
      Driver<Switchable<Config>> driver({Config(position.game()), techniques}, {pages.bytes()});
      cost.add(driver, position);
    };
    shipped.add(*make_method(position.game(), {pages.bytes()}), position);
    add_with(whole, {});
    for (std::size_t i = 0; i < costs.size(); ++i)
      add_with(costs[i], Techniques().without(gravity_techniques[i].technique));
  }

  fmt::print("{}: {} nodes in {:.2f} s, or {:.2f} s as shipped\n{:<16}{:>7}{:>7}\n", title,
             whole.nodes, whole.seconds, shipped.seconds, "without", "nodes", "time");
  for (std::size_t i = 0; i < costs.size(); ++i) {
    fmt::print("{:<16}{:>7.2f}{:>7.2f}\n", gravity_techniques[i].name, costs[i].nodes / whole.nodes,
               costs[i].seconds / whole.seconds);
  }
}

bool wins_within(const Position& position, int plies) {
  const auto pages = Pages::reserve(1 << 20).value();
  const Limits limits;
  search::Budget budget(limits);
  const int score = search::win_score(position.empty_cells(), plies);
  return make_method(position.game(), {pages.bytes()})
             ->solve(position, search::bounds_by_rules(position), search::at_least(score), budget)
             .lower >= score;
}

void compare_all() {
  Random random(2);
  const Game connect_four = Game::create(7, 6, 4, true).value();
  std::vector<Position> openings;
  while (openings.size() < 100) {
    openings.push_back(random_opening(random, connect_four, 13 + random.below(8)));
  }
  compare<ConnectFour>("100 random 7x6 positions of 13 to 20 stones", openings);
  std::vector<Position> short_wins;
  while (short_wins.size() < 100) {
    const Position position = random_opening(random, connect_four, 6 + random.below(8));
    if (wins_within(position, 13)) short_wins.push_back(position);
  }
  compare<ConnectFour>("100 of 6 to 13 stones that are won within 13 plies", short_wins);
  compare<AnySize<1>>("The empty 6x5 board", {Position(Game::create(6, 5, 4, true).value())});
}

}  // namespace
}  // namespace oxo::gravity

int main() { oxo::gravity::compare_all(); }
