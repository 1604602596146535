#include <gtest/gtest.h>

#include "vision/reading.hpp"
#include "vision/tests/scenes.hpp"

namespace oxo::vision {
namespace {

class Reread : public testing::TestWithParam<int> {
 protected:
  static screens::Scene scene(std::string_view board) { return scene_of(board, GetParam()); }
  static Reading first(std::string_view board) {
    return read_board(image_of(scene(board))).value();
  }

  static Result<Reading> under(screens::Cover cover, std::string_view board, const Reading& known) {
    screens::Scene covered = scene(board);
    covered.cover = cover;
    return reread_board(image_of(covered), known);
  }
};

TEST_P(Reread, FollowsAGame) {
  const Reading known = first(".../.../...");
  for (const char* board : {".../.x./...", "xo./.x./..o", "xox/xxo/oxo", ".../.../..."}) {
    const auto reading = reread_board(image_of(scene(board)), known);
    ASSERT_EQ(text_of(reading), board);
    EXPECT_FALSE(is_dimmed(*reading, known));
  }
}

TEST_P(Reread, KeepsEachColoursSide) {
  const std::string above = "......./......./......./......./......./";
  Reading known = first(above + ".......");
  for (const char* bottom : {"...x...", "o..x...", "oo.x...", ".......", "..o...."}) {
    const auto reading = reread_board(image_of(scene(above + bottom)), known);
    ASSERT_EQ(text_of(reading), above + bottom);
    known = *reading;
  }
}

TEST_P(Reread, NoticesThatTheBoardIsCoveredOrGone) {
  for (const std::string_view board : {midgame, rack}) {
    const Reading known = first(board);
    EXPECT_FALSE(under(screens::Cover::dialog, board, known));
    EXPECT_FALSE(under(screens::Cover::advert, board, known));
    screens::Scene menu = scene(board);
    menu.board.reset();
    EXPECT_FALSE(reread_board(image_of(menu), known));
    EXPECT_FALSE(reread_board({640, 360, std::vector<std::uint8_t>(640 * 360 * 3)}, known));
  }
}

TEST_P(Reread, NoticesACoverWhereTheBoxWasGiven) {
  const Image image = image_of(scene(midgame));
  const Reading known = read_box(image, first(midgame).box, Game()).value();
  EXPECT_EQ(text_of(reread_board(image, known)), midgame);
  EXPECT_FALSE(under(screens::Cover::dialog, midgame, known));
  EXPECT_FALSE(under(screens::Cover::advert, midgame, known));
}

TEST_P(Reread, DoesNotTakeAPlainCoverForAnEmptyBoard) {
  Image image = image_of(scene(midgame));
  const Reading known = read_box(image, first(midgame).box, Game()).value();
  paint_grey(image, zoomed(area_of(known.lattice), 2));
  EXPECT_EQ(text_of(reread_board(image, known)), "something covers cell a1");
}

TEST_P(Reread, ReadsADimmedBoardAndSaysSo) {
  const Reading known = first(midgame);
  const auto reading = under(screens::Cover::dimmed, "xox/.x./..o", known);
  ASSERT_EQ(text_of(reading), "xox/.x./..o");
  EXPECT_TRUE(is_dimmed(*reading, known));
}

TEST_P(Reread, WaitsForAMarkThatIsHalfDrawn) {
  screens::Scene drawing = scene(midgame);
  for (const int cell : {0, 1}) {
    drawing.half_drawn = cell;
    EXPECT_FALSE(reread_board(image_of(drawing), first(midgame))) << cell;
  }
}

INSTANTIATE_TEST_SUITE_P(Themes, Reread, testing::Range(0, 8));

}  // namespace
}  // namespace oxo::vision
