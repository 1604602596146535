// Whose turn a board shows, and when oxo has to ask.

#include <gmock/gmock.h>

#include <oxo/internal/turn.hpp>
#include <set>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

using ::testing::ElementsAre;

constexpr const char* o_began = "......./......./......./......./...x.../...o...";
constexpr const char* no_order = "......./......./o....../o....../x....../x......";
constexpr const char* two_towers = "⚪⚪⚪⚪\n🔴⚪🔵⚪\n🔴⚪🔵⚪";

Result<Position> board_of(const char* game, const char* text, ReadOptions options = {}) {
  options.game = parse_game(game).value();
  return read_record(text, options).map(&Record::position);
}

TEST(Turn, IsDerivedWhereOnlyOneSideCanHaveBegun) {
  EXPECT_EQ(board_of("connect4", o_began)->turn(), Side::o);
  EXPECT_EQ(board_of("connect4", o_began, {.began = "o"})->turn(), Side::o);
  EXPECT_EQ(board_of("connect4", o_began, {.turn = Side::x})->turn(), Side::x);
  EXPECT_EQ(board_of("connect4", o_began, {.began = "x"}).error().code,
            ErrorCode::impossible_position);
  EXPECT_EQ(board_of("2,2,3,gravity", "🔴⚪\n🟡⚪")->turn(), Side::o);
  EXPECT_EQ(board_of("2,2,3,gravity", "🟡⚪\n🔴⚪")->turn(), Side::x);
}

TEST(Turn, IsAskedForWhereNeitherCan) {
  EXPECT_EQ(board_of("connect4", no_order).error().code, ErrorCode::needs_turn);
  EXPECT_THAT(board_of("connect4", no_order).error().choices, ElementsAre("x", "o"));
  EXPECT_THAT(board_of("1,3,4,gravity", "o/x/x").error().choices, ElementsAre("o"));
  EXPECT_EQ(board_of("connect4", no_order, {.turn = Side::o})->turn(), Side::o);
}

TEST(Turn, IsAskedForBetweenColours) {
  const Error refusal = board_of("4,3,3,gravity", two_towers).error();
  EXPECT_EQ(refusal.code, ErrorCode::needs_began);
  EXPECT_THAT(refusal.choices, ElementsAre("red", "blue"));
  EXPECT_EQ(board_of("4,3,3,gravity", two_towers, {.began = "Blue"})->turn(), Side::o);
  EXPECT_EQ(board_of("4,3,3,gravity", two_towers, {.turn_colour = "red"})->turn(), Side::x);
  EXPECT_FALSE(board_of("4,3,3,gravity", two_towers, {.began = "yellow"}));
  EXPECT_FALSE(board_of("4,3,3,gravity", two_towers, {.began = "rde"}));
  EXPECT_EQ(board_of("3,3,3", "red,yellow,./.,.,./.,.,.").error().code, ErrorCode::needs_began);
  EXPECT_EQ(board_of("3,2,3,gravity", ".../r.b").error().code, ErrorCode::needs_began);
  EXPECT_EQ(board_of("3,3,3", "●○+/+++/+++")->turn(), Side::x);
}

TEST(Turn, FollowsFromWhoBeganOnEveryLineOfABatch) {
  for (const auto& [text, turn] : {std::pair{"", Side::o},
                                   {"b2", Side::x},
                                   {"o../.../...", Side::x},
                                   {"ox./.../...", Side::o}}) {
    EXPECT_EQ(board_of("3,3,3", text, {.began = "o"})->turn(), turn) << text;
  }
  EXPECT_FALSE(board_of("3,3,3", "x../.../...", {.began = "o"}));
  EXPECT_FALSE(board_of("3,3,3", "x:b2", {.began = "o"}));
  EXPECT_FALSE(board_of("gomoku", "(;SZ[15];B[hh])", {.began = "o"}));
}

TEST(Turn, OfAStoredLinkStaysAsItWasMade) {
  for (const char* start : {o_began, no_order}) {
    const std::string link = std::string("#v=1&game=connect4&moves=g1&start=") + start;
    EXPECT_EQ(read_record(link)->position().at({6, 0}), Side::x);
  }
}

TEST(MoveOrder, ExistsForJustTheBoardsThatPlayReaches) {
  const Game game = *Game::create(3, 3, 4, true);
  std::set<std::string> reached;
  const auto walk = [&](const auto& self, const Position& position) -> void {
    if (!reached.insert(described(position)).second) return;
    for (const Move move : position.moves()) self(self, position.play(move));
  };
  for (const Side first : {Side::x, Side::o}) walk(walk, Position(game, first));

  int impossible = 0;
  for (int code = 0; code < 19683; ++code) {
    std::vector<std::optional<Side>> board;
    for (int rest = code; board.size() < 9; rest /= 3) {
      board.push_back(rest % 3 == 0 ? std::nullopt
                                    : std::optional(static_cast<Side>(rest % 3 - 1)));
    }
    for (const Side turn : {Side::x, Side::o}) {
      const auto position = Position::from_board(game, board, turn);
      if (!position) continue;
      const bool is_reached = reached.contains(described(*position));
      impossible += int{!is_reached};
      ASSERT_EQ(has_move_order(*position), is_reached ? Possible::yes : Possible::no)
          << described(*position);
    }
  }
  EXPECT_GT(impossible, 100);
}

TEST(MoveOrder, LeadsBackToThePosition) {
  Random random(5);
  for (const char* name : {"3,3,3", "5,5,4", "connect4"}) {
    const Game game = *parse_game(name);
    for (int trial = 0; trial < 40; ++trial) {
      const std::vector<std::optional<Side>> empty(game.cells());
      const Position start = *Position::from_board(game, empty, trial % 2 == 0 ? Side::x : Side::o);
      for (Position position = start; !position.is_over();
           position = position.play(random.pick(position.moves()))) {
        Position replayed = start;
        for (const Move move : move_order(position).value_or(std::vector<Move>{})) {
          ASSERT_TRUE(replayed.is_legal(move)) << described(position);
          replayed = replayed.play(move);
        }
        ASSERT_EQ(described(replayed), described(position));
      }
    }
  }
}

TEST(MoveOrder, IsFoundForGamesOnLargeRacks) {
  Random random(3);
  for (const char* name : {"7,6,9,gravity", "10,7,11,gravity", "20,20,21,gravity"}) {
    const Game game = *parse_game(name);
    for (int trial = 0; trial < 30; ++trial) {
      Position position(game);
      for (int left = random.below(game.cells()); left > 0; --left) {
        position = position.play(random.pick(position.moves()));
      }
      EXPECT_EQ(has_move_order(position), Possible::yes) << described(position);
    }
  }
}

}  // namespace
}  // namespace oxo::testing
