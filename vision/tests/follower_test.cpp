#include "vision/track/follower.hpp"

#include <gmock/gmock.h>

#include <oxo/notation.hpp>

#include "vision/tests/filmed_game.hpp"
#include "vision/tests/scenes.hpp"

namespace oxo::vision {
namespace {

using testing::HasSubstr;

class Following : public testing::Test {
 protected:
  /// The moves that the frame adds, `new` if it begins a game, or why it shows none.
  std::string see(const screens::Scene& scene) {
    const Followed followed = follower.see(image_of(scene)).value();
    std::string text = followed.begins_game ? "new" : followed.reason;
    for (const Move move : followed.moves) text += (text.empty() ? "" : " ") + to_string(move);
    return text;
  }
  std::string see(std::string_view board) { return see(scene_of(board, 1)); }

  const std::string above = "......./......./......./......./";
  Follower follower{{}};
};

TEST_F(Following, ReportsEachMoveOnceAndInOrder) {
  EXPECT_EQ(see(".../.../..."), "new");
  EXPECT_EQ(see(".../.x./..."), "b2");
  EXPECT_EQ(see(".../.x./..."), "");
  EXPECT_EQ(see("x../.x./..o"), "c1 a3");
  EXPECT_EQ(follower.position()->turn(), Side::o);
}

TEST_F(Following, KeepsTheGameWhileNoBoardOrAnotherIsInSight) {
  EXPECT_EQ(see({.cover = screens::Cover::advert}), "no board found");
  EXPECT_EQ(follower.position(), nullptr);
  EXPECT_EQ(see("x../.o./..."), "new");
  EXPECT_EQ(see({.cover = screens::Cover::advert}), "no board found");
  EXPECT_THAT(see("o../.x./..."), testing::AnyOf(HasSubstr("no legal"), HasSubstr("not clear")));
  EXPECT_EQ(see("xx./.o./..."), "b3");
}

TEST_F(Following, WaitsOutAFallingDisc) {
  EXPECT_EQ(see(above + "......./...x..."), "new");
  EXPECT_THAT(see("......./..o..../......./......./......./...x..."),
              testing::AnyOf("", HasSubstr("float")));
  EXPECT_EQ(see(above + "......./..ox..."), "c1");
}

TEST_F(Following, KeepsTheColoursWhereOnePictureWouldExchangeThem) {
  EXPECT_EQ(see(above + "......./...x..."), "new");
  EXPECT_EQ(see(above + "......./o..x..."), "a1");
  EXPECT_EQ(to_string(*follower.position()), above + "......./o..x...");
  EXPECT_EQ(follower.position()->turn(), Side::x);
}

TEST_F(Following, LearnsTheTurnFromTheNextMove) {
  EXPECT_EQ(see(above + "......./x.....o"), "new");
  EXPECT_FALSE(follower.is_turn_known());
  EXPECT_EQ(see(above + "......o/x.....o"), "g2");
  EXPECT_TRUE(follower.is_turn_known());
  EXPECT_EQ(follower.position()->turn(), Side::x);
}

TEST_F(Following, BeginsAgainOnAWipedBoardOrOneThatStays) {
  EXPECT_EQ(see(midgame), "new");
  EXPECT_EQ(see(".../.../..."), "new");
  EXPECT_EQ(see("x../.o./..."), "a3 b2");
  for (int frame = 1; frame < 15; ++frame) ASSERT_THAT(see("x../.../..."), HasSubstr("no legal"));
  EXPECT_EQ(see("x../.../..."), "new");
  EXPECT_EQ(see("x../.../..o"), "c1");
}

TEST(FilmedGames, AreFollowedThroughShakeLightAndHands) {
  int followed = 0;
  for (std::uint64_t seed = 10'000; seed < 10'006; ++seed) {
    const FollowedGame game = follow_filmed_game(seed, {640, 360});
    EXPECT_EQ(game.false_moves, 0) << game.story;
    followed += game.is_followed_to_end;
  }
  EXPECT_GE(followed, 4);
}

}  // namespace
}  // namespace oxo::vision
