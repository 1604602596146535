#include <gtest/gtest.h>

#include <cstdlib>
#include <oxo/notation.hpp>

#include "vision/tests/labelled.hpp"
#include "vision/tests/scenes.hpp"

namespace oxo::vision {
namespace {

class RealPictures : public testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("OXO_DATA") == nullptr) GTEST_SKIP() << "OXO_DATA is not set";
  }

  static std::vector<Sample> samples_in(const char* name) {
    return real_samples(std::filesystem::path(std::getenv("OXO_DATA")) / name);
  }

  static void expect_none_wrong_and_read(int least, const char* folder) {
    int read = 0;
    std::string unread;
    for (const Sample& sample : samples_in(folder)) {
      if (const Result<Reading> reading = read_file(sample)) {
        EXPECT_TRUE(is_exact(*reading, sample)) << sample.name << ": " << to_string(*reading);
        ++read;
      } else if (!sample.board.empty()) {
        unread += sample.name + ": " + reading.error().message + "\n";
      }
    }
    EXPECT_GE(read, least) << unread;
  }
};

TEST_F(RealPictures, ScreenshotsAreRead) { expect_none_wrong_and_read(58, "screenshots"); }

TEST_F(RealPictures, PhotographsAreRead) { expect_none_wrong_and_read(38, "photos"); }

TEST_F(RealPictures, ThoseOfTheSecondSetAreRead) {
  expect_none_wrong_and_read(52, "second-set/screenshots");
  expect_none_wrong_and_read(14, "second-set/photos");
  expect_none_wrong_and_read(7, "second-set/gomoku");
}

TEST_F(RealPictures, RoughCornersGiveTheRightRackOrNone) {
  const std::vector<Sample> samples = samples_in("photos");
  const auto sample = std::ranges::find(samples, "tiregram+Connect4_cv+4.jpg", &Sample::name);
  ASSERT_NE(sample, samples.end());
  const Reading reading =
      guess_board(decode_image(sample->file).value(),
                  {{{448, 519}, {943, 454}, {889, 742}, {469, 845}}}, *parse_game("connect4"));
  EXPECT_TRUE(!reading.doubt.empty() || shows(reading, sample->board)) << to_string(reading);
}

TEST_F(RealPictures, TiltedRacksAreReadAndInvertedOnesDoubted) {
  const std::vector<Sample> samples = samples_in("screenshots");
  for (const auto& [name, degrees] : {std::pair{"eeyieryi+four-in-a-line+1.png", 6.0},
                                      {"YahArt+flutter-connect-four+1.png", 5.5},
                                      {"YahArt+flutter-connect-four+1.png", 7.0},
                                      {"mevdschee+python-connect4+1.png", 6.0},
                                      {"donottellmetonottellyou+Connect-Four+1.png", 180.0}}) {
    const auto sample = std::ranges::find(samples, name, &Sample::name);
    ASSERT_NE(sample, samples.end()) << name;
    for (const double turn : {degrees, -degrees}) {
      const auto reading = read_board(turned(decode_image(sample->file).value(), turn));
      EXPECT_TRUE(degrees == 180 ? !reading : reading && shows(*reading, sample->board))
          << name << " at " << turn << ": " << text_of(reading);
    }
  }
}

}  // namespace
}  // namespace oxo::vision
