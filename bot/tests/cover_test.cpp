// Animations, adverts, dialogs and black screens.

#include "bot/tests/expectations.hpp"

namespace oxo::bot {
namespace {

TEST(BotCover, WaitsOutAnimations) {
  for (const double seconds : {0.3, 1.2}) {
    Rig rig;
    rig.model.capture_seconds = 0.05;
    rig.app_settings.animation_seconds = seconds;
    expect_perfect(rig, rig.run());
  }
}

TEST(BotCover, TapsNothingUnderAnyCoverAndAsksForItToBeClosed) {
  for (std::uint64_t theme = 1; theme <= 8; ++theme) {
    SCOPED_TRACE(theme);
    Rig rig;
    rig.app_settings.themes = {theme};
    rig.app_settings.seatings = all_seatings;
    rig.app_settings.restart_seconds = 1;
    rig.app_settings.interruptions = {
        {0, 2, 5, Cover::dialog}, {0, 4, 5, Cover::dimmed}, {1, 3, 20, Cover::advert}};
    rig.settings.games = 2;
    expect_perfect(rig, rig.run());
    EXPECT_THAT(rig.transcript.notes, HasSubstr("please close it"));
  }
}

TEST(BotCover, ABoxIsNotTappedUnderACoverEither) {
  Rig rig;
  const auto cells = screens::draw({.theme = 1,
                                    .width = rig.model.width,
                                    .height = rig.model.height,
                                    .board = screens::Board{}})
                         .cells;
  const auto whole = [](double pixels) { return static_cast<int>(pixels); };
  rig.settings.game = Game{};
  rig.settings.box = {whole(cells[0].x), whole(cells[0].y), whole(3 * cells[0].width),
                      whole(3 * cells[0].height)};
  rig.app_settings.interruptions = {
      {0, 1, 5, Cover::advert}, {0, 2, 5, Cover::dialog}, {0, 4, 5, Cover::dimmed}};
  expect_perfect(rig, rig.run());
}

TEST(BotCover, PatienceEndsTheWaitAndKeepsTheTally) {
  Rig rig;
  rig.app_settings.restart_seconds = 1;
  rig.app_settings.seatings = {{Side::o, Side::x}};
  rig.app_settings.reply_seconds = 2;
  rig.app_settings.interruptions = {{1, 1, 1e9}};
  rig.settings = {.games = 2, .patience = 7};
  EXPECT_THAT(rig.run(), HasSubstr("covered for 7 s; close the advert"));
  EXPECT_EQ(rig.discrepancies(), "");
  EXPECT_EQ(rig.transcript.outcomes.size(), 1U);
}

TEST(BotCover, AScreenThatFlickersDoesNotKeepItWaitingForEver) {
  Rig rig;
  rig.model.capture_fault = [](int capture) {
    return capture % 2 == 0 ? Fault::none : Fault::black;
  };
  EXPECT_THAT(rig.run(), HasSubstr("black or empty"));
  EXPECT_EQ(rig.phone().taps(), 0);
}

TEST(BotCover, WithoutABoardItSuggestsABox) {
  Rig rig;
  rig.app_settings.interruptions = {{0, 0, 1e9}};
  EXPECT_THAT(rig.run(), HasSubstr("--box"));
  EXPECT_EQ(rig.phone().taps(), 0);
  EXPECT_NEAR(rig.now(), rig.settings.patience, 1);
}

TEST(BotCover, ABlackScreenInMidGameIsWaitedOut) {
  Rig rig;
  rig.model.capture_fault = during(11, 40, Fault::black);
  expect_perfect(rig, rig.run());
}

TEST(BotCover, AGameThatComesBackFromUnderAnAdvertCountsOnce) {
  Rig rig;
  rig.app_settings.seatings = {{Side::o, Side::x}};
  rig.app_settings.opponent = perfect_opponent(1);
  rig.app_settings.interruptions = {{0, 8, 20}};
  rig.app_settings.reply_seconds = 1;
  rig.app_settings.restart_seconds = 1;
  rig.settings.games = 2;
  expect_perfect(rig, rig.run());
  EXPECT_EQ(rig.transcript.deduced, 1);
}

}  // namespace
}  // namespace oxo::bot
