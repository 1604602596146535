// What each kind of reason asserts, held to the plain reference and the plain rules.

#include <gtest/gtest.h>

#include <algorithm>
#include <oxo/notation.hpp>
#include <set>

#include "coach/explain.hpp"
#include "coach/review.hpp"
#include "coach/tests/reasons.hpp"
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
    if (reason.is_strategy()) return expect_strategy_holds(drawn, reason);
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
      case ReasonKind::forbidden_block: FAIL() << "only renju has one";
      case ReasonKind::wastes_threat:
        EXPECT_FALSE(is_legal(position, reason.cells[0]));
        expect_best_play(game);
        break;
      case ReasonKind::pairing:
      case ReasonKind::follow_up: break;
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

  // Against every reply, to the end of the game.
  void expect_strategy_holds(const Position& position, const Reason& reason) {
    if (position.is_over()) {
      EXPECT_NE(position.winner(), opponent(reason.side));
      EXPECT_TRUE(reason.rows.empty() || position.winner());
    } else if (position.turn() == reason.side) {
      expect_strategy_holds(position.play(reply_by_pairs(position, reason.pairs)), reason);
    } else if (walked_.insert(reason.text + to_string(position)).second) {
      for (const Move move : position.moves()) expect_strategy_holds(position.play(move), reason);
    }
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
  std::set<std::string> walked_;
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
      std::vector<Reason> reasons{explain(searcher, position, move, budget)->reason,
                                  reason_without_strategy(searcher, position, move, budget)};
      const Review found = review(searcher, Match({position, {move}}), budget).value();
      for (const Mistake& mistake : found.mistakes) {
        reasons.push_back(mistake.reason);
        // As when the time ends before a better move is found.
        reasons.push_back(explain_mistake(searcher, position, move, mistake.from, {}, budget));
      }
      for (const Reason& reason : reasons) {
        checker.check(position, reason);
        kinds.insert(reason.kind);
      }
    }
  }
  for (int kind = 0; kind <= static_cast<int>(ReasonKind::wastes_threat); ++kind) {
    const auto wanted = static_cast<ReasonKind>(kind);
    EXPECT_EQ(kinds.contains(wanted), wanted != ReasonKind::forbidden_block) << kind;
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
  EXPECT_TRUE(said("3,3,3", "", "b2").starts_with("b2 lets X hold the draw by a pairing."));
  EXPECT_EQ(said("gomoku", "h8", "i9"), "Nothing is proved of i9.");
}

TEST(Reason, GivesFactsWhereThereIsNoPlan) {
  Searcher searcher = Searcher::create().value();
  const Limits none;
  Budget budget(none);
  const Reason reason = explain(searcher, position_of("connect4"), Move{0, 0}, budget)->reason;
  EXPECT_TRUE(reason.text.starts_with(
      "With a1, O wins in 20 moves. 1 of the 7 moves keeps the win, and level "))
      << reason.text;
}

TEST(Strategy, HoldsAgainstEveryReplyEarlyInAGame) {
  Random random(5);
  int found = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const std::array games{"5,4,4,gravity", "5,5,4,gravity", "4,5,3,gravity", "4,4,4"};
    const Position position =
        testing::random_position(random, *parse_game(games[trial % 4]), 8 + random.below(7));
    const std::optional<Strategy> strategy = find_strategy(position);
    if (!strategy || (trial % 4 == 3 && position.empty_cells() > 9)) continue;
    Reason reason{
        .kind = ReasonKind::pairing, .side = opponent(position.turn()), .pairs = strategy->pairs};
    if (!strategy->winning_line.empty()) reason.rows = {strategy->winning_line};
    Checker().check(position, reason);
    ++found;
  }
  EXPECT_GT(found, 150);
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
