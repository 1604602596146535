// Results, and the way from one game to the next.

#include "bot/tests/expectations.hpp"

namespace oxo::bot {
namespace {

// A weak bot against an opponent that errs in every other game, so that all results occur.
void arrange_mixed_series(Rig& rig) {
  rig.level = Level::easy;
  rig.app_settings.seatings = all_seatings;
  rig.app_settings.opponent = [&rig, perfect = perfect_opponent(1),
                               random = random_opponent(1)](const Position& position) {
    return rig.app().games().size() % 3 == 0 ? random(position) : perfect(position);
  };
  rig.settings.games = 12;
}

void expect_all_results_deduced(Rig& rig) {
  expect_clean(rig, rig.run());
  EXPECT_EQ(rig.transcript.deduced, rig.settings.games);
  EXPECT_GT(std::min({rig.tally.wins, rig.tally.draws, rig.tally.losses}), 0);
}

TEST(BotSeries, DeducesEveryResultOfAnAppThatClearsTheBoardAtOnce) {
  Rig rig;
  arrange_mixed_series(rig);
  rig.app_settings.restart_seconds = 0;
  expect_all_results_deduced(rig);
}

TEST(BotSeries, DeducesEveryResultOfAnAppThatCoversTheBoardAtOnce) {
  Rig rig;
  arrange_mixed_series(rig);
  rig.app_settings.final_cover = Cover::advert;
  rig.settings.again = {3, 3};
  expect_all_results_deduced(rig);
}

TEST(BotSeries, TapsAgainOnceAfterEachResultButTheLast) {
  for (const Cover cover : {Cover::none, Cover::dimmed, Cover::dialog}) {
    Rig rig;
    rig.app_settings.final_cover = cover;
    rig.settings = {.games = 3, .again = Point{3, 3}};
    expect_perfect(rig, rig.run());
    EXPECT_EQ(rig.phone().taps(), std::ssize(rig.transcript.own_moves) + 2);
  }
}

TEST(BotSeries, DoesNotTapAgainOnceTheOpponentHasOpenedTheNextGame) {
  Rig rig;
  rig.app_settings.seatings = {{Side::o, Side::x}};
  rig.app_settings.restart_seconds = 1.5;
  rig.settings = {.games = 2, .again = Point{3, 3}};
  expect_perfect(rig, rig.run());
}

TEST(BotSeries, DoesNotTapAgainOnAnAdvertThatFollowsTheResult) {
  Rig rig;
  rig.app_settings.opening = cells_named("a1 a3 b1 b3");
  rig.app_settings.interruptions = {{0, 5, 12}};
  rig.settings = {.games = 2, .again = Point{3, 3}};
  expect_perfect(rig, rig.run());
}

TEST(BotSeries, WaitsForTheNextGameNoLongerThanItsPatience) {
  Rig rig;
  rig.settings = {.games = 2, .again = Point{230, 350}, .patience = 20};
  EXPECT_THAT(rig.run(), HasSubstr("no new game began for 20 s"));
  EXPECT_EQ(rig.app().stray_taps().size(), 1U);
}

TEST(BotSeries, AGameThatIsFoundFinishedIsNotCounted) {
  Rig rig;
  rig.app_settings.opening = cells_named("a1 a3 b1 b3 c1");
  rig.app_settings.restart_seconds = 8;
  expect_perfect(rig, rig.run());
  EXPECT_EQ(rig.app().games().size(), 2U);
}

TEST(BotSeries, CarriesOnWhenEachGameHasAnotherTheme) {
  Rig rig;
  rig.app_settings.themes = {1, 2, 3, 4, 5, 6};
  rig.app_settings.restart_seconds = 0;
  rig.settings.games = 6;
  expect_perfect(rig, rig.run());
}

TEST(BotSeries, RefusesSettingsThatDoNotFitTheScreen) {
  const auto error_with = [](const Settings& settings) {
    Rig rig;
    rig.settings = settings;
    return rig.run();
  };
  EXPECT_THAT(error_with({.game = *Game::create(4, 4, 3)}), HasSubstr("3 columns and 3 rows"));
  EXPECT_THAT(error_with({.again = Point{240, 5}}), HasSubstr("off the screen"));
  EXPECT_THAT(error_with({.game = Game{}, .box = {{0, 0, 500, 500}}}),
              HasSubstr("leaves the image"));
}

}  // namespace
}  // namespace oxo::bot
