#include "coach/review.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <oxo/notation.hpp>
#include <set>

#include "coach/review_text.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

std::string reviewed(std::string_view game, std::string_view moves, const Limits& limits = {}) {
  const Match match(read_record(moves, {parse_game(game).value()}).value());
  Searcher searcher = Searcher::create({.use_book = false}).value();
  Budget budget(limits);
  const Review found = review(searcher, match, budget).value();
  std::string text;
  for (const Mistake& mistake : all_mistakes(found)) {
    text += mistake_text(match, mistake) + " " + advice_text(mistake) + "\n";
  }
  return text + review_summary(match, found);
}

TEST(Review, NamesAMistakeThatWasForgivenToo) {
  EXPECT_EQ(reviewed("3,3,3", "a3 a2 b3 b2 a1 c2"),
            "Move 1: O's a2 turned a draw into a loss. Playing b2 would have held the draw.\n"
            "Move 2: O's b2 missed a block. Playing c3 would have blocked.\n"
            "Move 3: X's a1 missed a win in one, and turned a win into a loss. Playing c3 would "
            "have won.\n"
            "X made 1 mistake, and O made 2. Accuracy: X 50%, O 50%.");
}

TEST(Review, BlamesNoMoveWhereNoneHeldOrNoneIsProved) {
  EXPECT_EQ(reviewed("2,2,2", "a1 b1 a2"), "No move gave up anything. O was lost from the start.");
  EXPECT_TRUE(reviewed("connect4", "1212", {.nodes = 0}).starts_with("No mistake is proved."));
}

TEST(Review, CallsAMistakeLikelyWhereItIsNotProved) {
  const std::string text = reviewed("gomoku", "h8 i9 a1 i8", {.nodes = 30'000});
  EXPECT_THAT(text, ::testing::HasSubstr("Move 3: X's a1 was likely a mistake"));
  EXPECT_THAT(text, ::testing::HasSubstr("No mistake is proved."));
}

TEST(Review, NamesAMissedBlockWhereNoValueIsKnown) {
  const std::string text = reviewed("8,7,4,gravity", "4545453", {.nodes = 20'000});
  EXPECT_THAT(
      text, ::testing::HasSubstr("Move 3: O's e3 missed a block. Playing d4 would have blocked."));
  EXPECT_THAT(text, ::testing::HasSubstr("X made 1 mistake, and O made 1."));
  EXPECT_THAT(text, ::testing::Not(::testing::HasSubstr("e3 was likely")));
}

TEST(Review, LeadsWithWhatTheLoserCouldHaveSeen) {
  const Match match(read_record("4443355323643231", {parse_game("connect4").value()}).value());
  Searcher searcher = Searcher::create().value();
  const Limits none;
  Budget budget(none);
  EXPECT_THAT(review(searcher, match, budget)->lessons, ::testing::ElementsAre(14, 10));
}

TEST(Review, NamesAQuickLossInALostGame) {
  EXPECT_THAT(reviewed("6,4,4,gravity", "141422315"),
              ::testing::HasSubstr("X's e1 lost far sooner than it had to."));
}

TEST(Review, ListsJustTheMovesThatGaveUpValueByTheReference) {
  Random random(19);
  Searcher searcher = Searcher::create({.use_book = false}).value();
  const Limits none;
  Budget budget(none);
  int seen = 0;
  for (int trial = 0; trial < 150; ++trial) {
    testing::Reference reference;
    const auto sign = [&](const Position& p) { return std::clamp(reference.score(p), -1, 1); };
    Match match({testing::random_position(random, testing::random_game(random, 20, trial % 2), 8)});
    std::vector<std::pair<int, std::set<Move>>> expected;
    for (int left = 1 + random.below(9); left > 0 && !match.position().is_over(); --left) {
      const Position before = match.position();
      std::set<Move> best;
      for (const Move move : before.moves()) {
        if (-sign(before.play(move)) == sign(before)) best.insert(move);
      }
      const Move move = random.pick(before.moves());
      if (!best.contains(move)) expected.emplace_back(match.plies(), best);
      match.play(move);
    }

    const Review found = review(searcher, match, budget).value();
    decltype(expected) listed;
    for (const Mistake& mistake : found.mistakes) {
      auto& better = listed.emplace_back(mistake.ply, std::set<Move>()).second;
      for (const MoveEvaluation& move : mistake.better) better.insert(move.move);
      ++seen;
    }
    EXPECT_EQ(listed, expected) << testing::described(match.position());
    EXPECT_TRUE(found.unproved.empty());
  }
  EXPECT_GT(seen, 40);
}

}  // namespace
}  // namespace oxo::coach
