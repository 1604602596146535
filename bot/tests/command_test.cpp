// `oxo bot` as its user runs it.

#include <filesystem>

#include "bot/tests/expectations.hpp"
#include "testkit/process/process.hpp"

namespace oxo::bot {
namespace {

using testing::MatchesRegex;

// X, the bot, wins at once on c1. Nothing in the app depends on time.
class BotCommand : public testing::Test {
 protected:
  BotCommand() { rig.app_settings.opening = cells_named("a1 a3 b1 b3"); }

  testkit::Outcome run(std::string_view script, phone::Android android = phone::Android::modern) {
    const phone::Adbd adbd(android,
                           [this](std::string_view line) { return rig.phone().run(line); });
    server.connect(adbd);
    return shell.run(script);
  }

  const phone::AdbServer server;
  const testkit::Shell shell;
  Rig rig;
};

TEST_F(BotCommand, PrintsEventsAsJsonAndRecordsWholeFrames) {
  const auto outcome = run("oxo bot --json --record 'a folder/$(new)'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(
      outcome.lines(),
      ElementsAre(
          MatchesRegex(R"(\{"event":"move","move":"c1","tap":\[[0-9]+,[0-9]+\],"side":"x"\})"),
          R"({"event":"result","outcome":"win","seen":true})",
          R"({"event":"tally","wins":1,"draws":0,"losses":0})"));
  EXPECT_EQ(shell.run("ls 'a folder/$(new)'").out, "00001.png\n00002.png\n00003.png\n");
  const std::string png = shell.read("a folder/$(new)/00003.png");
  EXPECT_TRUE(vision::decode_image(std::vector<std::uint8_t>(png.begin(), png.end())));
}

TEST_F(BotCommand, CtrlCEndsItWithTheTally) {
  const auto outcome = run(R"(
    coproc { exec oxo bot --games 2 --patience 600; }
    exec 3<&"${COPROC[0]}"
    bot=$COPROC_PID
    while read -r line <&3; do
      echo "$line"
      if [[ $line == 'oxo wins' ]]; then kill -INT "$bot"; fi
    done
    wait "$bot")");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.lines(), ElementsAre(HasSubstr("oxo plays c1 as X"), "oxo wins",
                                           "Tally: 1 win, 0 draws, 0 losses"));
}

TEST_F(BotCommand, FallsBackToPngWhenARawCaptureTimesOut) {
  rig.model.capture_fault = during(0, 0, Fault::hang);
  const auto outcome = run("oxo bot");
  EXPECT_THAT(outcome.out, HasSubstr("oxo wins")) << outcome.err;
  EXPECT_EQ(rig.phone().png_captures(), rig.phone().captures() - 1);
}

TEST_F(BotCommand, AsksForDebuggingToBeAllowedAndWaitsUntilCtrlC) {
  const auto outcome = run(R"(
    coproc { exec oxo bot 2>&1; }
    bot=$COPROC_PID
    head -n 1 <&"${COPROC[0]}"
    kill -INT "$bot"
    wait "$bot")",
                           phone::Android::unauthorized);
  EXPECT_THAT(outcome.out, HasSubstr("Please unlock the phone"));
  EXPECT_EQ(outcome.status, 130);
}

TEST_F(BotCommand, SavesAScreenshotOfAFoldablesLitDisplay) {
  rig.model.cover_display = 1;
  rig.phone().fold_after(0);
  const auto outcome =
      run("oxo bot --display ' 1' --dry-run --patience 0 --record . >&2; oxo see 00001.png");
  EXPECT_EQ(outcome.out, "oo./.../xx.\n") << outcome.err;
}

TEST(BotScript, RunsTheAdbThatIsNamedAndPassesASerialAsOneArgument) {
  const testkit::Shell shell;
  shell.write("my adb", R"(#!/bin/sh
    [ "$1" = -s ] || exit 0
    printf %s "$2" > serial
    echo 'error: device offline' >&2
    exit 1)");
  const auto outcome =
      shell.run("chmod +x 'my adb'; ADB='./my adb' oxo bot --serial 'a b; $(touch hacked)'");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("check the cable"));
  EXPECT_EQ(shell.read("serial"), "a b; $(touch hacked)");
  EXPECT_FALSE(std::filesystem::exists(shell.folder() / "hacked"));
}

TEST(BotScript, BadArgumentsEndItBeforeAdbIsRun) {
  const testkit::Shell shell;
  for (const std::string arguments : {"--again 5", "--again -1,4", "--games 0", "--as z",
                                      "--patience nan", "--box 1,2,3", "--display inner"}) {
    EXPECT_EQ(shell.run("ADB=/no/adb oxo bot " + arguments).status, 2) << arguments;
  }
  const auto outcome = shell.run("touch file; ADB=/no/adb oxo bot --record file");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("cannot record in file"));
}

}  // namespace
}  // namespace oxo::bot
