#include "match/match.hpp"

#include <gtest/gtest.h>

#include <oxo/notation.hpp>

#include "match/review.hpp"
#include "match/words.hpp"

namespace oxo::match {
namespace {

Match match_of(std::string_view moves, Game game = {}) {
  return Match(read_record(moves, {game}).value());
}

std::string reviewed(const Match& match, const Limits& limits = {}) {
  Solver solver = Solver::create({.use_book = false}).value();
  return review_text(match, review(solver, match, limits));
}

TEST(Match, UndoesAndRedoes) {
  Match match = match_of("b2 a1");
  EXPECT_FALSE(match.redo());
  EXPECT_TRUE(match.undo());
  EXPECT_EQ(to_string(match.position()), ".../.x./...");
  EXPECT_TRUE(match.redo());
  EXPECT_EQ(to_string(*match.last_move()), "a1");
  EXPECT_TRUE(match.undo() && match.undo());
  EXPECT_FALSE(match.undo());
  match.play({2, 2});
  EXPECT_FALSE(match.redo());
  EXPECT_EQ(to_string(match.position()), "..x/.../...");
}

TEST(Review, NamesTheLosingMoveAndWhatWouldHaveHeld) {
  EXPECT_EQ(reviewed(match_of("a3 b3 b2 c1 a1 c3 a2")),
            "O lost the game with b3, on move 1. Playing b2 would have held the draw.");
}

TEST(Review, LooksPastAMistakeThatWasForgiven) {
  EXPECT_EQ(reviewed(match_of("a3 a2 b3 b2 a1 c2")),
            "X lost the game with a1, on move 3. Playing c3 would have won.");
}

TEST(Review, BlamesNoMoveWhereNoneHeldOrNoneIsProved) {
  EXPECT_EQ(reviewed(match_of("a1 b1 a2", *Game::create(2, 2, 2))),
            "O was lost from the start: no move would have held.");
  EXPECT_EQ(reviewed(match_of("1212121", *parse_game("connect4")), {.nodes = 0}),
            "O was lost by move 4. Where it went wrong before that is not proved.");
}

TEST(Words, CountTheWinnersOwnMoves) {
  EXPECT_EQ(verdict({Value::win, 3}, Side::x), "X wins in 2 moves");
  EXPECT_EQ(verdict({Value::loss, 2}, Side::x), "O wins in 1 move");
  EXPECT_EQ(verdict({Value::loss, {}}, Side::o), "X wins");
  EXPECT_EQ(short_verdict({Value::loss, 4}), "loses in 2");
  EXPECT_EQ(short_verdict({}), "unproved");
}

TEST(Words, RateOnlyTicTacToe) {
  EXPECT_EQ(rating({}, {Value::win, 1}), 10);
  EXPECT_EQ(rating({}, {Value::loss, 2}), -9);
  EXPECT_EQ(rating({}, {Value::draw, {}}), 0);
  EXPECT_EQ(rating(*parse_game("4,4,3"), {Value::win, 1}), std::nullopt);
}

}  // namespace
}  // namespace oxo::match
