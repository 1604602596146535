#include "vision/track/board_tracker.hpp"

#include <gtest/gtest.h>

#include "vision/tests/scenes.hpp"

namespace oxo::vision {
namespace {

class Tracker : public testing::TestWithParam<int> {
 protected:
  static screens::Scene scene(std::string_view board) { return scene_of(board, GetParam()); }

  /// What is read. It is trusted if it is a board.
  std::string see(const screens::Scene& shown, const Hints& hints = {}) {
    const Result<Reading> reading = tracker.look(image_of(shown), hints);
    if (reading) tracker.trust(*reading);
    return text_of(reading);
  }

  Result<Reading> under(screens::Cover cover, std::string_view board) {
    screens::Scene covered = scene(board);
    covered.cover = cover;
    return tracker.look(image_of(covered));
  }

  void give_corners(std::string_view board) {
    const Quad corners = read_board(image_of(scene(board))).value().lattice.corners();
    tracker = BoardTracker({.game = Game(), .corners = corners, .is_app_at_rest = true});
  }

  BoardTracker tracker{{.is_app_at_rest = true}};
};

TEST_P(Tracker, FollowsAGame) {
  for (const char* board :
       {".../.../...", ".../.x./...", "xo./.x./..o", "xox/xxo/oxo", ".../.../..."}) {
    ASSERT_EQ(see(scene(board)), board);
  }
}

TEST_P(Tracker, KeepsEachColoursSide) {
  const std::string above = "......./......./......./......./......./";
  for (const char* bottom : {".......", "...x...", "o..x...", "oo.x...", "oo.xo.."})
    ASSERT_EQ(see(scene(above + bottom)), above + bottom);
}

TEST_P(Tracker, NoticesThatTheBoardIsCoveredOrGone) {
  for (const std::string_view board : {midgame, rack}) {
    ASSERT_EQ(see(scene(board)), board);
    EXPECT_FALSE(under(screens::Cover::dialog, board));
    EXPECT_FALSE(under(screens::Cover::advert, board));
    screens::Scene menu = scene(board);
    menu.board.reset();
    EXPECT_FALSE(tracker.look(image_of(menu)));
    EXPECT_FALSE(tracker.look({640, 360, std::vector<std::uint8_t>(640 * 360 * 3)}));
  }
}

TEST_P(Tracker, NoticesACoverWhereTheCornersWereGiven) {
  give_corners(midgame);
  ASSERT_EQ(see(scene(midgame)), midgame);
  EXPECT_FALSE(under(screens::Cover::dialog, midgame));
  EXPECT_FALSE(under(screens::Cover::advert, midgame));

  Image image = image_of(scene(midgame));
  paint_grey(image, zoomed(area_of(read_board(image).value().lattice), 2));
  const Result<Reading> plain = tracker.look(image);
  EXPECT_FALSE(plain) << text_of(plain);
}

TEST_P(Tracker, ReadsADimmedBoard) {
  ASSERT_EQ(see(scene(midgame)), midgame);
  EXPECT_EQ(text_of(under(screens::Cover::dimmed, "xox/.x./..o")), "xox/.x./..o");
}

TEST_P(Tracker, TakesNoHalfDrawnMarkForTheOtherSides) {
  ASSERT_EQ(see(scene("x../.../..o")), "x../.../..o");
  for (const auto& [board, cell] : {std::pair{"x../.x./..o", 4}, {"xo./.../..o", 1}}) {
    screens::Scene drawing = scene(board);
    drawing.half_drawn = cell;
    const Result<Reading> reading = tracker.look(image_of(drawing));
    EXPECT_TRUE(!reading || text_of(reading) == board || text_of(reading) == "x../.../..o")
        << text_of(reading);
  }
}

INSTANTIATE_TEST_SUITE_P(Themes, Tracker, testing::Range(0, 8));

}  // namespace
}  // namespace oxo::vision
