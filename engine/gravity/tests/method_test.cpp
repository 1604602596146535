#include <gtest/gtest.h>

#include "engine/gravity/driver.hpp"
#include "engine/gravity/tests/solving.hpp"

namespace oxo::gravity {
namespace {

constexpr std::size_t least_memory = 1024;

void expect_the_references_score(Random& random, const Position& position) {
  const int score = testing::Reference().score(position);
  const ShippedSolver solver(position.game(), random.chance(50) ? least_memory : 1 << 16);

  // A window first, so that the exact score is found among the bounds that it left in the table.
  const int alpha = score - 3 + random.below(6);
  const search::Window window{alpha, alpha + 1 + random.below(3)};
  const search::Bounds bounds = solve(*solver.method, position, window).bounds;
  EXPECT_TRUE(window.is_answered_by(bounds)) << described(position);
  EXPECT_TRUE(bounds.lower <= score && score <= bounds.upper) << described(position);
  EXPECT_EQ(solve(*solver.method, position).bounds, (search::Bounds{score, score}))
      << described(position);
}

TEST(GravityMethod, AgreesWithTheReferenceOnSmallGames) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Game game = testing::random_game(random, 30, true);
    const Position position = testing::random_position(random, game, game.columns() > 7 ? 7 : 11);
    if (position.empty_cells() <= 11) expect_the_references_score(random, position);
  }
}

TEST(GravityMethod, AgreesWithTheReferenceOnEveryWidthOfBitboard) {
  Random random(2);
  for (const Game game : {gravity_game(7, 6), gravity_game(8, 7), gravity_game(3, 20),
                          gravity_game(8, 8), gravity_game(10, 6), gravity_game(8, 15, 5),
                          gravity_game(12, 10, 6), gravity_game(20, 20, 9)}) {
    for (int checked = 0; checked < (game.cells() > 64 ? 3 : 12);) {
      const Position position = testing::random_position(random, game, 10);
      if (position.empty_cells() > 10) continue;
      expect_the_references_score(random, position);
      ++checked;
    }
  }
}

/// Beyond the reference's reach, and with work for both tables.
Position quiet_middle_game(Random& random, Game game, int least_empty = 20) {
  const AnySize<1> config(game);
  while (true) {
    const Position position = testing::random_position(random, game, least_empty + random.below(4));
    const auto node = Node<1>::of(config.shape(), position);
    if (!((node.my_threats | node.their_threats) & node.moves(config.shape()))) return position;
  }
}

template <class Config>
Solved solve_as(const Config& config, const Position& position) {
  const auto pages = Pages::reserve(1 << 20).value();
  Driver<Config> driver(config, {pages.bytes()});
  return solve(driver, position);
}

template <class Config = AnySize<1>>
Solved solve_with(Techniques techniques, const Position& position) {
  return solve_as(Switchable<Config>{Config(position.game()), techniques}, position);
}

TEST(GravityMethod, NoTechniqueChangesAScore) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Position position =
        quiet_middle_game(random, gravity_game(5 + random.below(3), 4 + random.below(4)));
    const search::Bounds bounds = solve_with({}, position).bounds;
    for (const auto& [technique, name] : gravity_techniques) {
      EXPECT_EQ(solve_with(Techniques().without(technique), position).bounds, bounds)
          << name << described(position);
    }
  }
}

Solved solve_with_a_network_of_zeros(const Position& position) {
  AnySize<1> config(position.game());
  Policy& policy = config.policy.value();
  const std::vector<std::byte> zeros(sizeof(std::int16_t) * Policy::Network::width *
                                     policy.rows.count());
  policy.network = Policy::Network(zeros.data());
  return solve_as(config, position);
}

TEST(GravityMethod, ThePolicyNetworksNeedFewerNodesThanZerosAndChangeNoScore) {
  Random random(5);
  for (const Game game :
       {gravity_game(7, 6), gravity_game(7, 7), gravity_game(8, 6), gravity_game(9, 5)}) {
    int lead = 0;  // In positions, because a sum of nodes would rest on the hardest few.
    for (int long_searches = 0; long_searches < 40;) {
      const Position position = quiet_middle_game(random, game, game.cells() * 3 / 5);
      const Solved rated = solve_with({}, position);
      const Solved plain = solve_with_a_network_of_zeros(position);
      const Solved unrated = solve_with(Techniques().without(Technique::policy_network), position);
      EXPECT_EQ(rated.bounds, plain.bounds) << described(position);
      EXPECT_EQ(rated.bounds, unrated.bounds) << described(position);
      if (std::min(rated.nodes, plain.nodes) < 3000) continue;
      ++long_searches;
      lead += rated.nodes < plain.nodes ? 1 : -1;
    }
    EXPECT_GT(lead, 0) << to_string(game);
  }
}

TEST(GravityMethod, CountsTheSameNodesOnEveryPathAndAfterClearing) {
  Random random(4);
  const ShippedSolver solver(gravity_game(7, 6));
  for (int round = 0; round < 20; ++round) {
    const Position position = quiet_middle_game(random, gravity_game(7, 6));
    solver.method->clear();
    EXPECT_EQ(solve(*solver.method, position),
              solve_with<ConnectFour>(Techniques().without(Technique::avx2), position));
  }
}

TEST(GravityMethod, StopsAtItsLimitWithTrueBoundsAndATrueTable) {
  const Position start(gravity_game(6, 4));
  const int score = -search::win_score(24, 24);
  const ShippedSolver solver(start.game());
  int stops = 0;
  for (Limits limits{.nodes = 300};; ++stops, *limits.nodes += 300) {
    const Solved solved = solve(*solver.method, start, search::full_window, limits);
    ASSERT_TRUE(solved.bounds.lower <= score && score <= solved.bounds.upper);
    ASSERT_LE(solved.nodes, *limits.nodes + 256);
    if (solved.bounds.is_exact()) break;
  }
  EXPECT_GT(stops, 3);
}

TEST(GravityMethod, LeavesMostOfALargeTableUntouchedByAnEasyProblem) {
  const ShippedSolver solver(gravity_game(5, 4), 8 << 20);
  solve(*solver.method, Position(gravity_game(5, 4)));
  EXPECT_EQ(std::ranges::max(solver.pages.bytes().subspan(1 << 20)), std::byte{0});
}

// John Tromp's results. The benchmark has the larger boards.
TEST(GravityMethod, ReproducesPublishedResults) {
  for (const auto& [columns, rows, score] :
       {std::array{4, 4, 0}, {5, 4, 0}, {6, 4, -1}, {7, 4, 0}, {5, 5, 0}, {5, 6, 0}}) {
    const Game game = gravity_game(columns, rows);
    EXPECT_EQ(solve(*ShippedSolver(game).method, Position(game, Side::o)).bounds,
              (search::Bounds{score, score}))
        << to_string(game);
  }
}

}  // namespace
}  // namespace oxo::gravity
