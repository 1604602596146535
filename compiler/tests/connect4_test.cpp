#include <Oxo/connect4/WinSearch.h>
#include <OxoConnectFour.h>
#include <gmock/gmock.h>

#include <map>
#include <oxo/notation.hpp>
#include <random>

#include "compiler/chip_board.hpp"
#include "compiler/connect4/move_chooser.hpp"
#include "compiler/connect4/proof.hpp"
#include "compiler/connect4/strategy.hpp"

namespace oxo::compiler::connect4 {
namespace {

using ::testing::HasSubstr;

/// The shipped player's game against these columns, up to its next move.
Stones shipped_game(std::initializer_list<int> replies) {
  Stones stones;
  for (const int column : replies) {
    stones =
        stones.after(Oxo::ConnectFour::choose(stones.mine, stones.theirs, Oxo::Level::Perfect, 0));
    stones = stones.after(*stones.landing(column));
  }
  return stones;
}

/// Calls `visit` with each position of some random games, the last included.
void for_random_positions(int games, const std::function<void(Stones)>& visit) {
  std::minstd_rand random(1);
  for (int number = 0; number < games; ++number) {
    for (Stones stones; !stones.is_lost() && std::popcount(stones.mine | stones.theirs) < 42;) {
      const std::optional<int> cell = stones.landing(random() % 7);
      if (cell) visit(stones = stones.after(*cell));
    }
  }
}

TEST(ConnectFourWalk, HasTheEnginesRules) {
  for_random_positions(300, [](Stones stones) {
    const Position position = position_of(stones);
    ASSERT_EQ(stones.is_lost(), position.winner().has_value()) << to_string(position);
    if (position.is_over()) return;
    std::vector<Move> moves;
    for (int column = 0; column < 7; ++column) {
      if (const auto cell = stones.landing(column)) moves.push_back(cell_of(game(), *cell));
    }
    EXPECT_EQ(moves, position.moves());
  });
}

TEST(ConnectFourWalk, NamesAGameThatIsNotWon) {
  const auto leftmost = [](Stones stones) -> Result<int> {
    int column = 0;
    while (!stones.landing(column)) ++column;
    return *stones.landing(column);
  };
  EXPECT_THAT(walk(leftmost).error().message, HasSubstr("loses in"));
  EXPECT_THAT(walk([](Stones) { return 0; }).error().message, HasSubstr("illegal move"));

  // Two cells are left, and neither makes a line.
  Stones nearly_full;
  for (const char column : std::string("1212123434345656567777772121214343436565")) {
    nearly_full = nearly_full.after(*nearly_full.landing(column - '1'));
    ASSERT_FALSE(nearly_full.is_lost());
  }
  EXPECT_THAT(walk(leftmost, nearly_full).error().message, HasSubstr("draws in"));
}

TEST(ConnectFourTable, GivesBackEveryMoveAndSeldomInventsOne) {
  std::map<Key, StoredMove> distinct;
  for_random_positions(600, [&](Stones stones) {
    const Board board(stones.mine, stones.theirs);
    distinct.emplace(key_of(board), StoredMove{board, Columns(1 << distinct.size() % 7)});
  });
  std::array<std::vector<StoredMove>, 2> halves;
  std::size_t count = 0;
  for (const auto& [key, stored] : distinct) halves[count++ % 2].push_back(stored);

  const MoveTable table = MoveTable::encode(halves[0]).value();
  for (const auto& [board, move] : halves[0]) ASSERT_EQ(table.for_chip().moveIn(board), move);
  const auto invented = std::ranges::count_if(halves[1], [&](const StoredMove& other) {
    return table.for_chip().moveIn(other.board) != 0;
  });
  EXPECT_LT(invented, halves[1].size() / 25);
}

TEST(ConnectFourSearch, ClaimsOnlyWinsThatTheSolverConfirms) {
  Solver solver = Solver::create({.memory_bytes = 16 << 20}).value();
  int claims = 0;
  int zugzwangs = 0;
  for_random_positions(3000, [&](Stones stones) {
    if (stones.is_lost() || std::popcount(stones.mine | stones.theirs) < 16) return;
    const auto expect_lost = [&](Stones lost) {
      EXPECT_EQ(solver.solve(position_of(lost), {}, Precision::value).value, Value::loss)
          << to_string(position_of(lost));
    };
    const Board board(stones.mine, stones.theirs);
    if (board.turn() == Oxo::connect4::FIRST) {
      const Columns move = Oxo::connect4::WinSearch(board).winningMove();
      if (move == 0 || stones.after(board.cellOf(move)).is_lost()) return;
      ++claims;
      return expect_lost(stones.after(board.cellOf(move)));
    }
    std::array<Oxo::connect4::Grid, 2> threats;
    for (const int side : {0, 1}) findThreats(board.stones(side), threats[side]);
    const Columns column = Oxo::connect4::leftmost(oddThreatColumns(board, threats[0]));
    if (board.movesOnto(threats[1]) != 0 || !winsByFollowingUp(board, threats[0], column)) return;
    ++zugzwangs;
    expect_lost(stones);
  });
  EXPECT_GT(claims, 100);
  EXPECT_GT(zugzwangs, 100);
}

TEST(ConnectFourCompiler, MakesATableWithoutWhichTheProofFails) {
  const Stones start = shipped_game({3, 3, 2, 4, 4, 4, 2, 6, 5});
  Solver solver = Solver::create({.memory_bytes = 16 << 20}).value();
  CompiledStrategy strategy = compile_strategy(solver, {}, start).value();
  EXPECT_GT(strategy.stored_moves, 1);
  EXPECT_EQ(prove(strategy.table.for_chip(), start).value().positions, strategy.positions);

  std::ranges::fill(strategy.table.bytes, 0);
  EXPECT_FALSE(prove(strategy.table.for_chip(), start));

  EXPECT_THAT(compile_strategy(solver, {.bytes = 30}, start).error().message, HasSubstr("not fit"));
  EXPECT_THAT(compile_strategy(solver, {.search = {.nodes = 1}}, start).error().message,
              HasSubstr("stopped"));
}

}  // namespace
}  // namespace oxo::compiler::connect4
