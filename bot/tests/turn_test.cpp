// Sides, turns and taps.

#include <oxo/notation.hpp>
#include <set>

#include "bot/tests/expectations.hpp"

namespace oxo::bot {
namespace {

TEST(BotTurn, JoinsInMidGameAsEitherSideWhoeverStartedAndWhoeverIsToMove) {
  for (const phone::Seating seating : all_seatings) {
    for (const char* opening : {"", "b2", "b2 a1", "b2 a1 c3"}) {
      SCOPED_TRACE(opening);
      Rig rig;
      rig.app_settings.seatings = {seating};
      rig.app_settings.opening = cells_named(opening);
      rig.app_settings.reply_seconds = 2;
      expect_perfect(rig, rig.run());
    }
  }
}

TEST(BotTurn, ANamedSideSettlesWhichOfTwoWinsIsItsOwn) {
  Rig rig;
  rig.app_settings.seatings = {{Side::o, Side::o}};
  rig.app_settings.opening = cells_named("a1 a3 b1 b3");
  rig.settings.side = Side::o;
  expect_perfect(rig, rig.run());
  EXPECT_EQ(rig.transcript.own_moves, cells_named("c1"));
}

TEST(BotTurn, WaitsForASlowOpponentAndLearnsToLetItOpen) {
  Rig rig;
  rig.app_settings.seatings = all_seatings;
  rig.app_settings.reply_seconds = 9;
  rig.app_settings.restart_seconds = 1;
  rig.settings.games = 2;
  expect_perfect(rig, rig.run());
}

TEST(BotTurn, RecoversWhenAVerySlowOpponentOpensOnAnyCellEvenTheTappedOne) {
  for (const Move opening : Position().moves()) {
    Rig rig;
    rig.app_settings.seatings = {{Side::o, Side::x}};
    rig.app_settings.reply_seconds = 5;
    rig.app_settings.opponent = scripted_opponent(to_string(opening));
    EXPECT_EQ(rig.run(), "");
    EXPECT_EQ(rig.mistakes(), "");
    EXPECT_THAT(rig.app().stray_taps(), testing::Each(HasSubstr("out of turn")));
    EXPECT_LE(rig.app().stray_taps().size(), 2U);
    EXPECT_THAT(rig.transcript.outcomes,
                ElementsAre(coach::outcome_for(Side::o, rig.app().position())));
  }
}

TEST(BotTurn, GivesUpOnAnOpponentThatNeverMoves) {
  Rig rig;
  rig.app_settings.reply_seconds = 1e9;
  rig.settings.patience = 10;
  EXPECT_THAT(rig.run(), HasSubstr("the opponent did not move for 10 s"));
  EXPECT_EQ(rig.phone().taps(), 1);
  EXPECT_LT(rig.now(), 16);
}

TEST(BotTurn, OpensOnACellThatTheSeedDecides) {
  const auto opening = [](std::uint64_t seed) {
    Rig rig;
    rig.seed = seed;
    rig.settings.dry_run = true;
    rig.run();
    return rig.transcript.advice.at(0);
  };
  std::set<Move> openings;
  for (std::uint64_t seed = 0; seed < 10; ++seed) openings.insert(opening(seed));
  EXPECT_GT(openings.size(), 4U);
  EXPECT_EQ(opening(3), opening(3));
}

TEST(BotTap, RetriesOneThatWasDropped) {
  Rig rig;
  rig.model.tap_fault = during(1, 2, Fault::dropped);
  expect_perfect(rig, rig.run());
  EXPECT_THAT(rig.transcript.notes, HasSubstr("Trying again"));
}

TEST(BotTap, DoesNotRepeatOneThatIsMerelyLate) {
  Rig rig;
  rig.model.tap_fault = always(Fault::late);
  expect_perfect(rig, rig.run());
}

TEST(BotTap, GivesUpAfterThree) {
  Rig rig;
  rig.model.tap_fault = always(Fault::dropped);
  EXPECT_THAT(rig.run(), HasSubstr("ignored 3 taps"));
  EXPECT_EQ(rig.phone().taps(), 3);
  EXPECT_THAT(rig.transcript.own_moves, testing::IsEmpty());
}

TEST(BotTap, StopsWhenItsStoneAppearsElsewhere) {
  Rig rig;
  rig.model.tap_fault = [&](int) {
    rig.app().play(rig.now(), cells_named("a1")[0]);
    return Fault::dropped;
  };
  rig.app_settings.opening = cells_named("a3 b1 b3 b2");
  rig.app_settings.reply_seconds = 5;
  rig.settings.side = Side::x;
  EXPECT_THAT(rig.run(), HasSubstr("another cell"));
  EXPECT_EQ(rig.phone().taps(), 1);
}

TEST(BotTap, FollowsTheBoardThroughARotation) {
  Rig rig;
  rig.app_settings.reply_seconds = 2;
  rig.model.capture_fault = [&](int capture) {
    if (capture == 12 || capture == 22) rig.phone().rotate();
    return Fault::none;
  };
  expect_perfect(rig, rig.run());
  EXPECT_GT(rig.phone().captures(), 22);
}

TEST(BotDryRun, AdvisesOneMoveAndTapsNothing) {
  Rig rig;
  rig.app_settings.opening = cells_named("a1 b2 b1");
  rig.app_settings.seatings = {{Side::o, Side::x}};
  rig.settings.dry_run = true;
  EXPECT_EQ(rig.run(), "");
  EXPECT_EQ(rig.transcript.advice, cells_named("c1"));
  EXPECT_EQ(rig.phone().taps(), 0);
}

TEST(BotDryRun, FollowsAUserWhoIgnoresItsAdvice) {
  Rig rig;
  rig.settings = {.games = 1, .again = Point{1, 1}, .dry_run = true};
  std::size_t moves = 0;
  rig.model.capture_fault = [&](int) {
    if (rig.transcript.advice.size() > moves) {
      ++moves;
      rig.app().play(rig.now(), rig.app().position().moves().back());
    }
    return Fault::none;
  };
  EXPECT_EQ(rig.run(), "");
  EXPECT_THAT(rig.transcript.outcomes,
              ElementsAre(coach::outcome_for(Side::x, rig.app().position())));
  EXPECT_EQ(rig.phone().taps(), 0);
}

}  // namespace
}  // namespace oxo::bot
