#include "coach/match.hpp"

#include <gtest/gtest.h>

#include <oxo/notation.hpp>

#include "coach/words.hpp"

namespace oxo::coach {
namespace {

Match match_of(std::string_view moves, Game game = {}) {
  return Match(read_record(moves, {game}).value());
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
}  // namespace oxo::coach
