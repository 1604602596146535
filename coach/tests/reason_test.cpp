// What each kind of reason asserts, held to the plain reference and the plain rules.

#include <gtest/gtest.h>

#include <algorithm>
#include <oxo/notation.hpp>
#include <set>

#include "coach/explain.hpp"
#include "coach/review.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

using testing::position_of;

class Checker {
 public:
  // `line[0]` is the move that is explained.
  void check(const Position& position, const Reason& reason) {
    SCOPED_TRACE(testing::described(position) + ": " + reason.text);
    ASSERT_GE(std::ssize(reason.line), reason.shown);
    const Match game({position, reason.line});
    const Position& drawn = game.position_at(reason.shown);
    expect_rows_need_only_their_cells(drawn, reason);
    switch (reason.kind) {
      case ReasonKind::wins: EXPECT_EQ(drawn.winner(), reason.side); break;
      case ReasonKind::blocks: EXPECT_EQ(reason.cells[0], reason.line[0]); break;
      case ReasonKind::unblocked:
      case ReasonKind::opens_win:
        EXPECT_EQ(drawn.play(reason.cells[0]).winner(), reason.side);
        EXPECT_EQ(is_legal(position, reason.cells[0]), reason.kind == ReasonKind::unblocked);
        break;
      case ReasonKind::fork:
      case ReasonKind::threats:
        for (const Move defence : drawn.moves()) {
          EXPECT_TRUE(wins_at_one_of(drawn.play(defence), reason.cells)) << to_string(defence);
        }
        expect_best_play_wins(game, reason);
        break;
      case ReasonKind::zugzwang:
        EXPECT_EQ(reason.line[reason.line.size() - 2].column, reason.cells[0].column);
        [[fallthrough]];
      case ReasonKind::waiting_threat:
        EXPECT_FALSE(is_legal(drawn, reason.cells[0]));
        EXPECT_EQ(reason.line.back(), reason.cells[0]);
        expect_best_play_wins(game, reason);
        break;
      case ReasonKind::key_cell:
        EXPECT_EQ(std::clamp(-reference_.score(position.play(reason.cells[0])), -1, 1),
                  std::clamp(reference_.score(position), -1, 1));
        expect_outstanding_reply(game);
        break;
      case ReasonKind::wastes_threat:
      case ReasonKind::opens_cell:
        EXPECT_FALSE(is_legal(position, reason.cells[0]));
        expect_outstanding_reply(game);
        break;
      case ReasonKind::none: expect_best_play(game); break;
    }
  }

 private:
  static bool is_legal(const Position& position, Move move) {
    return std::ranges::count(position.moves(), move) > 0;
  }

  static bool wins_at_one_of(const Position& position, const std::vector<Cell>& cells) {
    return std::ranges::any_of(cells, [&](Cell cell) {
      return is_legal(position, cell) && position.play(cell).winner() == position.turn();
    });
  }

  static void expect_rows_need_only_their_cells(const Position& drawn, const Reason& reason) {
    for (std::size_t index = 0; index < reason.rows.size(); ++index) {
      const std::vector<Cell>& row = reason.rows[index];
      EXPECT_GE(std::ssize(row), drawn.game().k());
      EXPECT_EQ(std::ranges::count(row, reason.cells[index]), 1);
      for (const Cell cell : row) {
        EXPECT_TRUE(cell == reason.cells[index] || drawn.at(cell) == reason.side);
      }
    }
  }

  void expect_outstanding_reply(const Match& game) {
    expect_best_play(game);
    const Position& position = game.position_at(1);
    const auto is_best = [&](Move reply) {
      return -reference_.score(position.play(reply)) == reference_.score(position);
    };
    EXPECT_LE(std::ranges::count_if(position.moves(), is_best), 2);
  }

  void expect_best_play(const Match& game) {
    for (int ply = 1; ply < game.plies(); ++ply) {
      EXPECT_EQ(reference_.score(game.position_at(ply)),
                -reference_.score(game.position_at(ply + 1)));
    }
  }

  void expect_best_play_wins(const Match& game, const Reason& reason) {
    expect_best_play(game);
    EXPECT_EQ(game.position().winner(), reason.side);
  }

  testing::Reference reference_;
};

TEST(Reason, EveryKindHoldsByTheReference) {
  Random random(23);
  Searcher searcher = Searcher::create({.use_book = false}).value();
  const Limits none;
  Budget budget(none);
  std::set<ReasonKind> kinds;
  const std::array games{"3,3,3",         "4,4,3,exact",   "5,5,4",    "4,4,3,gravity",
                         "5,4,4,gravity", "6,5,4,gravity", "connect4", "connect4"};
  for (int trial = 0; trial < 400; ++trial) {
    const Game game = parse_game(games[trial % games.size()]).value();
    const Position position = testing::random_position(random, game, game.gravity() ? 11 : 6);
    Checker checker;
    for (const Move move : position.moves()) {
      std::vector<Reason> reasons{explain(searcher, position, move, budget)->reason};
      const Review found = review(searcher, Match({position, {move}}), budget).value();
      for (const Mistake& mistake : found.mistakes) {
        reasons.push_back(mistake.reason);
        // As when the time ends before a better move is found.
        reasons.push_back(
            explain_mistake(searcher, position, move, mistake.from, mistake.to, {}, budget));
      }
      for (const Reason& reason : reasons) {
        checker.check(position, reason);
        kinds.insert(reason.kind);
      }
    }
  }
  for (int kind = 0; kind <= static_cast<int>(ReasonKind::key_cell); ++kind) {
    EXPECT_TRUE(kinds.contains(static_cast<ReasonKind>(kind))) << kind;
  }
}

TEST(Reason, NamesTheCellsOrSaysThatItCannot) {
  Searcher searcher = Searcher::create().value();
  const auto said = [&](const char* game, const char* moves, const char* move) {
    const Position position = position_of(game, moves);
    const Limits limits{.nodes = 3000};
    Budget budget(limits);
    return explain(searcher, position, *parse_move(position, move), budget)->reason.text;
  };
  EXPECT_EQ(said("connect4", "445", "1"),
            "a1 lets X play c1, which makes a fork on b1-e1 and c1-f1. "
            "O cannot block both b1 and f1.");
  EXPECT_EQ(said("3,3,3", "a1 b2 b1", "c1"), "c1 blocks X, who would win on a1-c1.");
  EXPECT_TRUE(said("3,3,3", "", "b2").starts_with("There is no short reason. With b2, it is"));
  EXPECT_EQ(said("gomoku", "h8", "i9"), "Nothing is proved of i9.");
}

TEST(BestLine, HasTheLoserBlock) {
  Solver solver = Solver::create().value();
  const std::vector<Move> line = solver.analyze(position_of("connect4", "4455")).line;
  ASSERT_EQ(line.size(), 3);
  EXPECT_EQ(std::set({to_string(line[1]), to_string(line[2])}),
            (std::set<std::string>{"b1", "f1"}));
}

}  // namespace
}  // namespace oxo::coach
