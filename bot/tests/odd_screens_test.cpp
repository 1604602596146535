// Screens that no well-behaved app would show.

#include <algorithm>

#include "bot/tests/expectations.hpp"

namespace oxo::bot {
namespace {

struct Slide {
  std::string cells;
  std::uint64_t theme = 1;
};

// Shows the next slide after each tap, whatever it hit.
class SlideShow final : public Device {
 public:
  explicit SlideShow(std::vector<Slide> slides) : slides_(std::move(slides)) {}

  Result<vision::Image> capture() override {
    const Slide& slide = slides_[std::min(taps.size(), slides_.size() - 1)];
    screens::Picture picture =
        screens::draw({.theme = slide.theme, .board = screens::Board{.cells = slide.cells}})
            .picture;
    if (restless && ++captures_ % 2 == 0) {
      for (std::uint8_t& byte : picture.rgb) byte ^= 1U;
    }
    return vision::Image{picture.width, picture.height, std::move(picture.rgb)};
  }
  Point touch_point(Point pixel) const override { return pixel; }
  Result<void> tap(Point point) override {
    taps.push_back(point);
    return {};
  }

  std::vector<Point> taps;
  bool restless = false;

 private:
  std::vector<Slide> slides_;
  int captures_ = 0;
};

class BotOddScreens : public testing::Test {
 protected:
  BotOddScreens() { rig.settings = {.side = Side::x, .patience = 3}; }

  Rig rig;
};

TEST_F(BotOddScreens, AnImpossibleBoardIsNeverTapped) {
  SlideShow device({{"xx.x....."}});
  EXPECT_THAT(rig.run(device),
              HasSubstr("no legal moves explained the board for 3 s (xx./x../...)"));
  EXPECT_EQ(device.taps.size(), 0U);
}

TEST_F(BotOddScreens, NorIsALegalOneThatDoesNotFollowFromTheLast) {
  SlideShow device({{"x...o...."}, {"o...x...."}});
  EXPECT_THAT(rig.run(device), HasSubstr("no legal moves"));
  EXPECT_EQ(device.taps.size(), 1U);
}

TEST_F(BotOddScreens, NorAnAdvertsOwnBoard) {
  SlideShow device({{"x...o...."}, {".........", 2}});
  EXPECT_THAT(rig.run(device), HasSubstr("the board was covered"));
  EXPECT_EQ(device.taps.size(), 1U);
}

TEST_F(BotOddScreens, AGameThatIsWipedTooEarlyIsNotCounted) {
  SlideShow device({{"x...o...."}, {"........."}});
  EXPECT_THAT(rig.run(device), HasSubstr("ignored 3 taps"));
  EXPECT_THAT(rig.transcript.notes, HasSubstr("not counted"));
  EXPECT_THAT(rig.transcript.outcomes, testing::IsEmpty());
}

TEST_F(BotOddScreens, ADrawThatIsCalledEarlyIsCounted) {
  SlideShow device({{"xoxxo.o.."}, {"........."}});
  EXPECT_EQ(rig.run(device), "");
  EXPECT_THAT(rig.transcript.outcomes, ElementsAre(Value::draw));
}

TEST_F(BotOddScreens, AWipedBoardThatStillWaitsForAgainGetsIt) {
  SlideShow device({{"oo....xx."}, {"........."}, {"....o...."}});
  rig.settings.games = 2;
  rig.settings.again = {1, 1};
  rig.run(device);
  ASSERT_GT(device.taps.size(), 1U);
  EXPECT_EQ(device.taps[1], (Point{1, 1}));
}

TEST_F(BotOddScreens, PixelsThatNeverRestDoNotStopIt) {
  SlideShow device({{"oo....xx."}, {"oo....xxx"}});
  device.restless = true;
  EXPECT_EQ(rig.run(device), "");
  EXPECT_THAT(rig.transcript.outcomes, ElementsAre(Value::win));
}

}  // namespace
}  // namespace oxo::bot
