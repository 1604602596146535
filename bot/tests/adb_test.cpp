// The bot, the real adb, and a stand-in device on loopback.

#include "bot/adb/adb_device.hpp"
#include "bot/tests/expectations.hpp"

namespace oxo::bot {
namespace {

using phone::Android;

class BotAdb : public testing::Test {
 protected:
  static std::string connection_error(const AdbOptions& options = {}) {
    const auto device = AdbDevice::connect(options);
    return device ? "" : device.error().message;
  }

  const phone::AdbServer server;
  Rig rig;
  const phone::Adbd::Shell shell = [this](std::string_view line) { return rig.phone().run(line); };
};

void arrange_seeded_app(Rig& rig, int seed) {
  Random random(seed);
  rig.seed = seed;
  rig.model.capture_seconds = 1;  // The fewer captures a wait takes, the cheaper the test.
  rig.model.tap_fault = [&rig, random](int count) mutable {
    const bool drops = count % 3 == 0 && random.chance(10) && !rig.app().position().is_over();
    return drops ? Fault::dropped : Fault::none;
  };
  rig.app_settings.themes = {random.next()};
  rig.app_settings.seatings = all_seatings;
  random.shuffle(rig.app_settings.seatings);
  rig.app_settings.opponent = seed % 2 == 0 ? random_opponent(seed) : perfect_opponent(seed);
  rig.app_settings.reply_seconds = random.pick(std::array{0.0, 0.0, 0.7, 1.5});
  rig.app_settings.animation_seconds = random.pick(std::array{0.0, 0.4});
  const auto any_cover = std::array{Cover::none, Cover::dimmed, Cover::dialog, Cover::advert};
  rig.app_settings.interruptions = {
      {random.below(4), 2 + random.below(3), 4, random.pick(any_cover)}};
  if (rig.app_settings.interruptions[0].cover == Cover::none)
    rig.app_settings.interruptions.clear();
  if (random.chance(40)) {
    rig.app_settings.final_cover = random.pick(any_cover);
    rig.settings.again = {3, 3};
  } else {
    rig.app_settings.restart_seconds = random.pick(std::array{0.0, 2.5});
  }
}

// Starting adb for each capture costs ten times the rest, so only the first apps go through it.
TEST_F(BotAdb, TwoHundredSeededGamesHaveNoLossNoMissedWinAndNoStrayTap) {
  for (int seed = 0; seed < 25; ++seed) {
    SCOPED_TRACE(seed);
    Rig series;
    arrange_seeded_app(series, seed);
    series.settings.games = 8;
    expect_perfect(series, seed < 3 ? series.run(server) : series.run());
    EXPECT_EQ(series.tally.losses, 0);
  }
}

TEST_F(BotAdb, PlaysFourByFourToTheEnd) {
  for (const int k : {3, 4}) {
    Rig series;
    series.app_settings.game = *Game::create(4, 4, k);
    if (k != 4) series.settings.game = series.app_settings.game;
    expect_perfect(series, series.run(server));
  }
}

TEST_F(BotAdb, PlaysConnectFourToTheEndWithEitherColourFirstOrSecond) {
  rig.model.width = 270;
  rig.model.height = 400;
  rig.model.capture_seconds = 1;
  rig.model.tap_fault = during(2, 2, Fault::late);
  rig.app_settings.game = *Game::create(7, 6, 4, true);
  rig.app_settings.seatings = all_seatings;
  rig.app_settings.animation_seconds = 0.4;
  rig.app_settings.restart_seconds = 2.5;
  rig.settings.games = 4;
  expect_clean(rig, rig.run(server));
  EXPECT_EQ(rig.tally.wins, 4);
}

TEST_F(BotAdb, PlaysOnOldAndOddDevices) {
  const std::vector<std::pair<Android, phone::Model>> devices{
      {Android::before_7, {.colour_space_in_header = false}},
      {Android::before_5, {.has_wm = false}},
      {Android::modern, {.raw_format = 22}},
      {Android::modern, {.warning = "[Warning] Multiple displays were found\nDefaulting\n"}},
      {Android::modern, {.override_scale = 0.5}},
      {Android::modern, {.capture_fault = during(3, 4, Fault::truncated)}},
  };
  for (const auto& [android, model] : devices) {
    Rig game;
    game.model = model;
    game.model.capture_seconds = 1;
    expect_perfect(game, game.run(server, android));
  }
}

TEST_F(BotAdb, TapsRightOnARotatedScreenWithAnOverride) {
  rig.model.override_scale = 2;
  rig.phone().rotate();
  expect_perfect(rig, rig.run(server));
}

TEST_F(BotAdb, FollowsAGameFromOnePanelOfAFoldableToTheOther) {
  for (const int cover_display : {0, 1}) {
    Rig game;
    game.model.cover_display = cover_display;
    game.model.override_scale = 2;
    game.app_settings.opponent = perfect_opponent(1);
    game.model.tap_fault = [&](int) {
      game.phone().fold_after(1);
      return Fault::none;
    };
    game.phone().fold_after(0);
    expect_perfect(game, game.run(server));
    EXPECT_EQ(game.transcript.notes, "");
  }
}

TEST_F(BotAdb, KeepsToTheDisplayThatIsNamed) {
  const auto error_on = [&](const char* display) {
    Rig game;
    game.model.cover_display = 1;
    game.model.capture_seconds = 1;
    game.adb.display = display;
    game.phone().fold_after(0);
    return game.run(server);
  };
  EXPECT_EQ(error_on("1"), "");
  EXPECT_THAT(error_on("0"), HasSubstr("name its display with --display"));
  EXPECT_THAT(error_on("2"), HasSubstr("give one of 0 (dark), 1 (lit)"));
}

TEST_F(BotAdb, AsksForPngsOnlyOverASlowLink) {
  for (const auto& [bytes_per_second, is_slow] : {std::pair{1e7, false}, {1e5, true}}) {
    Rig game;
    game.model.link_bytes_per_second = bytes_per_second;
    expect_perfect(game, game.run(server));
    EXPECT_EQ(game.phone().png_captures(), is_slow ? game.phone().captures() - 1 : 0);
  }
}

TEST_F(BotAdb, GivesUpOnADeviceThatHangsForPngsToo) {
  rig.model.capture_fault = always(Fault::hang);
  rig.adb.seconds = 0.5;
  EXPECT_THAT(rig.run(server), HasSubstr("did not answer"));
}

TEST_F(BotAdb, WaitsForItsOwnerToAllowDebugging) {
  phone::Adbd locked(Android::unauthorized, shell);
  server.connect(locked);
  int notes = 0;
  AdbOptions options{.patience = 3, .note = [&](auto) { ++notes; }, .clock = rig.clock()};
  EXPECT_THAT(connection_error(options), HasSubstr("Allow USB debugging"));
  EXPECT_EQ(rig.now(), options.patience);
  EXPECT_EQ(notes, 1);

  options.patience = 600;
  options.note = [&](auto) { locked.allow(); };
  EXPECT_EQ(connection_error(options), "");
}

TEST_F(BotAdb, EachFaultOfADeviceEndsInAMessageThatNamesItsFix) {
  const std::vector<std::pair<phone::Model, std::string>> faults{
      {{.capture_fault = always(Fault::black)}, "FLAG_SECURE"},
      {{.capture_fault = always(Fault::no_bytes)}, "FLAG_SECURE"},
      {{.capture_fault = always(Fault::truncated)}, "truncated every time; try another cable"},
      {{.capture_fault = during(10, 10, Fault::pulled_cable)}, "check the cable"},
      {{.tap_fault = always(Fault::refused)}, "USB debugging (Security Settings)"},
  };
  for (const Android android : {Android::modern, Android::before_7}) {
    for (const auto& [model, fix] : faults) {
      Rig game;
      game.model = model;
      EXPECT_THAT(game.run(server, android), HasSubstr(fix));
      EXPECT_THAT(game.app().stray_taps(), testing::IsEmpty());
    }
  }
}

TEST_F(BotAdb, NamesTheFixWhenThereIsNoOneReadyDevice) {
  EXPECT_THAT(connection_error({.program = "/no/adb"}), HasSubstr("install adb"));
  EXPECT_THAT(connection_error(), HasSubstr("turn on USB debugging"));

  const phone::Adbd locked(Android::unauthorized, shell);
  server.connect(locked);
  EXPECT_THAT(connection_error(), HasSubstr("Allow USB debugging"));

  const phone::Adbd ready(Android::modern, shell);
  server.connect(ready);
  EXPECT_THAT(connection_error(), testing::AllOf(HasSubstr("--serial"), HasSubstr(ready.serial())));
  EXPECT_THAT(connection_error({.serial = "other"}), HasSubstr("no device has the serial"));
  EXPECT_EQ(connection_error({.serial = ready.serial()}), "");
}

}  // namespace
}  // namespace oxo::bot
