// Each of the checker's rules, on a step that it justifies and on steps that only look like it.

#include <gmock/gmock.h>

#include <functional>
#include <oxo/notation.hpp>

#include "engine/verify/step_checker.hpp"

namespace oxo::verify {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Pairs = std::vector<StepChecker::Pair>;

constexpr bool loses = true;
constexpr bool cannot_win = false;

/// `cells` has a letter for each cell in index order: m for the mover, w for the waiter.
Claim claim_of(bool kind, std::string_view cells) {
  Claim claim{kind};
  int cell = 0;
  for (const char letter : cells) {
    if (letter == ' ') continue;
    claim.mover[cell] = letter == 'm';
    claim.waiter[cell++] = letter == 'w';
  }
  return claim;
}

/// The fault in a step, or nothing.
std::string fault_in(
    std::string_view game, const Claim& claim,
    const std::function<void(StepChecker&)>& answer = [](StepChecker&) {}) {
  const Board board(*parse_game(game));
  Reader reader(source_of({}));
  StepChecker step(board, claim, reader);
  answer(step);
  step.finish();
  return reader.fault() ? reader.fault()->message : "";
}

TEST(Step, TwoThreatsWinUnlessTheMoverIsFaster) {
  EXPECT_THAT(fault_in("3,3,3", claim_of(loses, "ww. wm. ..m")), IsEmpty());
  EXPECT_THAT(fault_in("3,3,3", claim_of(loses, "ww. .m. ..m")), HasSubstr("c1 has no reply"));
  EXPECT_THAT(fault_in("3,3,3", claim_of(loses, "ww. w.. .mm")), HasSubstr("wins at once on a3"));
  EXPECT_THAT(fault_in("3,3,3", claim_of(loses, "www ... mmm")), HasSubstr("already won"));
}

TEST(Step, AWaiterWithALineHasWonAndACellHoldsOneStone) {
  EXPECT_THAT(fault_in("3,3,3", claim_of(loses, "w.. wm. wm.")), IsEmpty());
  EXPECT_THAT(fault_in("4,3,3", claim_of(loses, "wwwm m... ....")), IsEmpty());
  EXPECT_THAT(fault_in("3,1,3", {loses, Cells(1), Cells(7)}), HasSubstr("two stones"));
}

TEST(Step, AFullBoardIsNoLoss) {
  EXPECT_THAT(fault_in("3,1,3", claim_of(cannot_win, "wmw")), IsEmpty());
  EXPECT_THAT(fault_in("3,1,3", claim_of(loses, "wmw")), HasSubstr("full"));
}

TEST(Step, AForkAnswersOnlyQuietMovesThatLeaveIt) {
  const auto fork_on = [](int cell) {
    return [=](StepChecker& step) { step.answer_by_fork(cell); };
  };
  EXPECT_THAT(fault_in("5,1,3", claim_of(loses, "..w.."), fork_on(0)), HasSubstr("not a fork"));
  EXPECT_THAT(fault_in("5,1,3", claim_of(loses, "..w.."), fork_on(2)), HasSubstr("not a fork"));
  EXPECT_THAT(fault_in("5,1,3", claim_of(loses, "..w.."), fork_on(3)), HasSubstr("b1 has no"));

  const auto both_forks = [](StepChecker& step) {
    step.answer_by_fork(1);
    step.answer_by_fork(7);
  };
  EXPECT_THAT(fault_in("14,1,3", claim_of(loses, "..w.. ...w. ...."), both_forks), IsEmpty());
  EXPECT_THAT(fault_in("14,1,3", claim_of(loses, "..w.. ...w. ...m"), both_forks),
              HasSubstr("l1 has no reply"));
}

TEST(Step, APairingNeedsAPairOfEmptyCellsOnEveryLine) {
  const auto fault = [](bool kind, const Pairs& pairs) {
    return fault_in("6,1,4", claim_of(kind, "m....."),
                    [&](StepChecker& step) { step.answer_by_pairing({}, pairs); });
  };
  EXPECT_THAT(fault(cannot_win, {{2, 3}}), IsEmpty());
  EXPECT_THAT(fault(loses, {{2, 3}}), HasSubstr("cannot show a loss"));
  EXPECT_THAT(fault(cannot_win, {{1, 2}}), HasSubstr("holds no pair"));
  EXPECT_THAT(fault(cannot_win, {{0, 1}, {3, 4}}), HasSubstr("a1, which is taken"));
  EXPECT_THAT(fault(cannot_win, {{1, 2}, {2, 4}}), HasSubstr("c1, which is taken"));
  EXPECT_THAT(fault(cannot_win, {{3, 3}}), HasSubstr("d1, which is taken"));
}

TEST(Step, APairGivesUpACellOnlyForASubstituteOnAllItsLines) {
  const auto fault = [](std::string_view game) {
    return fault_in(game, claim_of(cannot_win, ""),
                    [](StepChecker& step) { step.answer_by_pairing(6, Pairs{{2, 3}}); });
  };
  EXPECT_THAT(fault("7,1,5"), HasSubstr("g1 has no reply"));  // Only the reply's own cell is left.
  EXPECT_THAT(fault("7,1,4"), HasSubstr("c1 has no reply"));
}

// The lines that are left are a1-c1, a1-a3 and a3-c1, and the mover has b2.
TEST(Step, ARingStopsItsLinesWithOneCellLessThanPairs) {
  const auto fault = [](const Ring& ring) {
    return fault_in("3,3,3", claim_of(cannot_win, "... .mw .ww"), [&](StepChecker& step) {
      step.answer_by_pairing({}, {}, std::span(&ring, 1));
    });
  };
  EXPECT_THAT(fault({2, 1, 0, 3, 6}), IsEmpty());
  EXPECT_THAT(fault({2, 0, 1, 3, 6}), HasSubstr("holds no pair"));
  EXPECT_THAT(fault({2, 1, 0, 3, 6, 4, 2}), HasSubstr("b2, which is taken"));
  EXPECT_THAT(fault({2, 1, 0, 6}), HasSubstr("an odd number"));
  EXPECT_THAT(fault({2}), HasSubstr("at least three"));
}

TEST(Step, ARingGivesUpOnlyAMiddleAndOnlyForASubstitute) {
  const auto unanswered = [](std::string_view cells) {
    const Board board(*parse_game("4,4,4"));
    Reader reader(source_of({}));
    StepChecker step(board, claim_of(cannot_win, cells), reader);
    step.answer_by_pairing(15, {}, std::array{Ring{3, 1, 0, 4, 12}});
    EXPECT_FALSE(reader.fault());
    return step.unanswered();
  };
  const Cells reply_and_links = Cells().set(15).set(3).set(0).set(12);
  EXPECT_EQ(unanswered("..m. .wmw mmw. ...."), Cells(reply_and_links).set(1).set(4));
  EXPECT_EQ(unanswered(".... .wmw mmw. ...."), Cells(reply_and_links).set(4));
  EXPECT_EQ(unanswered("..m. .w.w mmw. ...."), reply_and_links);  // c2 lies between the ends.
}

TEST(Step, APremiseMayAddMoverStonesAndOneReply) {
  const auto fault = [](bool kind, bool premise_kind, std::string_view premise) {
    return fault_in("5,1,3", claim_of(kind, "m.ww."), [&](StepChecker& step) {
      step.answer_by_premise(claim_of(premise_kind, premise));
    });
  };
  EXPECT_THAT(fault(cannot_win, cannot_win, "mmwww"), IsEmpty());
  EXPECT_THAT(fault(cannot_win, loses, "mm.w."), IsEmpty());
  EXPECT_THAT(fault(loses, cannot_win, "mmwww"), HasSubstr("does not apply"));
  EXPECT_THAT(fault(cannot_win, cannot_win, ".mwww"), HasSubstr("does not apply"));
  EXPECT_THAT(fault(cannot_win, cannot_win, "mwwww"), HasSubstr("does not apply"));
}

}  // namespace
}  // namespace oxo::verify
