#include "testkit/screens/screens.hpp"

#include <gtest/gtest.h>

namespace oxo::screens {
namespace {

TEST(Screens, RepeatForASeedAndDifferBetweenSeeds) {
  EXPECT_EQ(draw(random_scene(1, 200)).picture.rgb, draw(random_scene(1, 200)).picture.rgb);
  EXPECT_NE(draw(random_scene(1, 200)).picture.rgb, draw(random_scene(2, 200)).picture.rgb);
}

TEST(Screens, ChangeOnlyTheCellThatWasPlayed) {
  for (std::uint64_t theme = 0; theme < 20; ++theme) {
    Scene scene{.theme = theme, .board = Board{.cells = "o........"}};
    const Picture before = draw(scene).picture;
    scene.board->cells[5] = 'x';
    const Screen after = draw(scene);
    int inside = 0;
    int outside = 0;
    for (int at = 0; at < std::ssize(before.rgb); ++at) {
      if (std::abs(before.rgb[at] - after.picture.rgb[at]) < 60) continue;
      const auto [y, x] = std::div(at / 3, before.width);
      ++(after.cells[5].contains(x, y) ? inside : outside);
    }
    EXPECT_GT(inside, 100) << theme;
    EXPECT_EQ(outside, 0) << theme;
  }
}

}  // namespace
}  // namespace oxo::screens
