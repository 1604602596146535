// Every clause of every reason's sentence, read back and held to the rules and the reference.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/score.hpp>
#include <oxo/notation.hpp>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "coach/explain.hpp"
#include "coach/review.hpp"
#include "coach/tests/reasons.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

using Words = std::vector<std::string>;

Cell cell_named(std::string_view name) {
  return {name[0] - 'a', *parse_number(name.substr(1)) - 1};
}

// Whether `side` has all of the row, such as "a1-d4", but for `gap`.
bool lacks_only(const Position& position, Side side, const std::string& row, Cell gap) {
  const Cell first = cell_named(split(row, "-")[0]);
  const Cell last = cell_named(split(row, "-")[1]);
  const Cell along{std::clamp(last.column - first.column, -1, 1),
                   std::clamp(last.row - first.row, -1, 1)};
  int length = 0;
  bool has_gap = false;
  for (Cell cell = first; cell != step(last, along); cell = step(cell, along), ++length) {
    has_gap |= cell == gap;
    if (position.at(cell) != (cell == gap ? std::nullopt : std::optional(side))) return false;
  }
  return has_gap && length >= position.game().k();
}

// The cells on which `side` would win if it were to move.
std::vector<Cell> winning_moves(const Position& position, Side side) {
  std::vector<Cell> cells;
  for (const Move move : position.moves()) {
    for (const Cell along : directions) {
      int length = 1;
      for (const int way : {1, -1}) {
        for (int i = way; position.at(step(move, along, i)) == side; i += way) ++length;
      }
      if (length == position.game().k() ||
          (length > position.game().k() && !position.game().exact())) {
        cells.push_back(move);
        break;
      }
    }
  }
  return cells;
}

// Takes a sentence apart from the front. A clause that it does not know fails the test.
class SentenceChecker {
 public:
  SentenceChecker(const Position& position, const Reason& reason, std::set<std::string>& seen)
      : game_({position, reason.line}), rest_(reason.text), seen_(seen) {}

  void check() {
    if (read(R"(With (CELL), ([^.]*)\.)")) check_verdict();
    if (!read(" ?Instead, ") && !words_.empty()) return check_facts();
    ASSERT_TRUE(read("(CELL) ")) << rest_;
    EXPECT_EQ(cell(1), move(0));
    if (read(R"(lets (SIDE) (win|hold the draw) by (a pairing|following up)\. )")) {
      return check_strategy();
    }
    if (read("lets (SIDE) play (CELL), which ")) {
      EXPECT_EQ(side(1), at(1).turn());
      EXPECT_EQ(cell(2), move(first_ = 1));
    }
    EXPECT_TRUE(check_immediate() || check_fork() || check_waiting_threat() || check_reply());
    EXPECT_EQ(rest_, "");
  }

 private:
  bool read(const std::string& clause) {
    static std::map<std::string, std::regex> compiled;
    const std::string pattern = replaced(
        replaced(replaced(clause, "ROW", "CELL-CELL"), "CELL", "[a-t][0-9]+"), "SIDE", "[XO]");
    const std::regex& expression = compiled.try_emplace(clause, pattern).first->second;
    std::smatch found;
    if (!std::regex_search(rest_, found, expression, std::regex_constants::match_continuous))
      return false;
    words_.assign(found.begin(), found.end());
    rest_ = found.suffix().str();
    seen_.insert(clause);
    return true;
  }

  Cell cell(int group) const { return cell_named(words_[group]); }
  Side side(int group) const { return *parse_side(words_[group]); }
  Move move(int ply) const { return game_.moves()[ply]; }
  const Position& at(int ply) const { return game_.position_at(ply); }
  Side mover() const { return at(first_).turn(); }
  int last() const { return game_.plies() - 1; }
  int score_of(const Position& position, Move played) {
    return -reference_.score(position.play(played));
  }

  void expect_best_play() {
    for (int ply = 1; ply < game_.plies(); ++ply) {
      EXPECT_EQ(reference_.score(at(ply)), score_of(at(ply), move(ply)));
    }
  }

  void check_verdict() {
    const int score = score_of(at(0), cell(1));
    const int plies = at(0).empty_cells() + 1 - std::abs(score);
    const bool x_wins = (score > 0) == (mover() == Side::x);
    EXPECT_EQ(words_[2], score == 0 ? "it is a draw"
                                    : std::string(x_wins ? "X" : "O") + " wins in " +
                                          counted((plies + 1) / 2, "move"));
  }

  void check_facts() {
    const int value = std::clamp(reference_.score(at(0)), -1, 1);
    const auto keeps = [&](Move any) { return score_of(at(0), any) >= value; };
    const auto keeping = std::ranges::count_if(at(0).moves(), keeps);
    if (read(R"( Every move keeps the (win|draw)\.)")) {
      EXPECT_EQ(keeping, std::ssize(at(0).moves()));
    } else if (read(R"( (\d+ of the \d+) moves keeps? the (win|draw), and )")) {
      EXPECT_EQ(words_[1],
                std::to_string(keeping) + " of the " + std::to_string(at(0).moves().size()));
      EXPECT_EQ(words_[2] == "win", value == 1);
      ASSERT_TRUE(read(R"((?:level (\d) is the lowest that|no level below perfect) finds one\.)"));
      const int lowest = words_[1].empty() ? 9 : std::stoi(words_[1]);
      static Solver solver = Solver::create({.use_book = false}).value();
      for (int level = 1; level <= lowest; ++level) {
        EXPECT_EQ(keeps(solver.move(at(0), static_cast<Level>(level))->move), level == lowest);
      }
    }
    read(" Best play: .*");
    EXPECT_EQ(rest_, "");
    expect_best_play();
  }

  // reason_test.cpp plays the pairs against every reply.
  void check_strategy() {
    const Side owner = side(1);
    const int value = words_[2] == "win" ? 1 : 0;
    for (int ply = 1; ply <= game_.plies(); ++ply) {
      const int score = std::clamp(reference_.score(at(ply)), -1, 1);
      EXPECT_EQ(at(ply).turn() == owner ? score : -score, value);
    }
    read("(?:After|In one line, after)(?: CELL)+, ");
    if (read(R"((SIDE) has no open line left\.)")) return;
    ASSERT_TRUE(read("(SIDE) answers each ")) << rest_;
    EXPECT_EQ(side(1), owner);
    if (read(R"(of these cells with its partner, and SIDE can complete no line:.*)")) return;
    ASSERT_TRUE(read(R"(move in the same column[^.]*\. The (odd|even) rows then fall to SIDE)"));
    const int rows = at(0).game().rows();
    EXPECT_EQ(words_[1] == "even", rows % 2 == 0);
    const std::string turned = read(", or in column ([a-t](?: and [a-t])*) the (?:odd|even) rows")
                                   ? replaced(words_[1], " and ", "")
                                   : "";
    ASSERT_TRUE(read(R"(, and SIDE can complete no line\.)"));
    ASSERT_EQ(
        read(
            R"( SIDE completes ROW with (CELL(?: and CELL)*), since SIDE must always play the cell below\.)"),
        value == 1);
    const std::string cells = value == 1 ? replaced(words_[1], " and", "") : "";
    for (const std::string_view name : words(cells, " ")) {
      const int row = *parse_number(name.substr(1));
      EXPECT_EQ((rows - row) % 2 == 1, has(turned, name.substr(0, 1)));
    }
    EXPECT_EQ(rest_, "");
  }

  bool check_immediate() {
    if (read(R"(wins at once, on (ROW)\.)")) {
      EXPECT_TRUE(lacks_only(at(0), mover(), words_[1], move(0)));
    } else if (read(R"(blocks (SIDE), who would win on (ROW)\.)")) {
      EXPECT_TRUE(lacks_only(at(0), side(1), words_[2], move(0)));
    } else if (read(R"(does not block (CELL): (SIDE) wins there, on (ROW)\.)")) {
      EXPECT_TRUE(at(0).is_legal(cell(1)) && lacks_only(at(1), side(2), words_[3], cell(1)));
    } else if (read(R"(lets (SIDE) in above it, to win at (CELL), on (ROW)\.)")) {
      EXPECT_EQ(cell(2), step(move(0), {0, 1}));
      EXPECT_TRUE(lacks_only(at(1), side(1), words_[3], cell(2)));
    } else {
      return false;
    }
    return true;
  }

  void expect_threats_before(int end) {
    for (int ply = first_; ply < end; ply += 2) {
      const Position& after = at(ply + 1);
      bool threatens = !winning_moves(after, mover()).empty();
      for (const Move pass : after.game().gravity() ? std::vector<Move>() : after.moves()) {
        const Position next = after.play(pass);
        threatens |= std::ranges::any_of(next.moves(), [&](Move fork) {
          return winning_moves(next.play(fork), mover()).size() > 1;
        });
      }
      EXPECT_TRUE(threatens) << to_string(move(ply));
    }
  }

  bool check_fork() {
    int ply = first_;
    if (read("starts a run of threats, ((?:CELL ?)+), and ends it with")) {
      ply += static_cast<int>(words(words_[1], " ").size()) - 1;
      expect_threats_before(ply);
    } else if (read("(makes|keeps)(?= a fork)")) {
      const bool is_same = winning_moves(at(ply), mover()) == winning_moves(at(ply + 1), mover());
      EXPECT_TRUE(words_[1] == "keeps" || !is_same || winning_moves(at(ply), mover()).size() < 2);
    } else {
      return false;
    }
    const Position& forked = at(ply + 1);
    const bool is_stacked =
        read(R"( a fork on (ROW) and (ROW)\. A block at (CELL) opens (CELL)\.)");
    if (!is_stacked &&
        !read(R"( a fork on (ROW) and (ROW)\. SIDE cannot block both (CELL) and (CELL)\.)"))
      return false;
    EXPECT_TRUE(lacks_only(forked, mover(), words_[1], cell(3)));
    EXPECT_TRUE(lacks_only(forked, mover(), words_[2], cell(4)));
    EXPECT_TRUE(forked.is_legal(cell(3)));
    EXPECT_TRUE(is_stacked ? cell(4) == step(cell(3), {0, 1}) : forked.is_legal(cell(4)));
    EXPECT_TRUE(winning_moves(forked, forked.turn()).empty());
    expect_best_play();
    return true;
  }

  bool check_waiting_threat() {
    if (!read(
            R"((starts a run of threats that gets|gets|keeps) an (odd|even)-row threat at (CELL), on (ROW)\. In best play )"))
      return false;
    const Cell threat = cell(3);
    int ply = first_;
    while (!lacks_only(at(ply + 1), mover(), words_[4], threat)) ply += 2;
    EXPECT_EQ(words_[1].starts_with("starts"), ply > first_);
    EXPECT_TRUE(words_[1] != "gets" || !lacks_only(at(first_), mover(), words_[4], threat));
    EXPECT_EQ(words_[2], (threat.row + 1) % 2 == 1 ? "odd" : "even");
    expect_threats_before(ply);
    expect_best_play();
    EXPECT_EQ(move(last()), threat);
    return check_ending(threat);
  }

  bool check_ending(Cell threat) {
    const Position& end = at(last() - 1);
    const std::vector<Cell> threats = winning_moves(end, mover());
    if (read(R"(zugzwang cashes it: SIDE runs out of other moves, and has to play (CELL)\.)")) {
      EXPECT_EQ(end.moves(), std::vector{cell(1)});
    } else if (read(R"(zugzwang cashes it: SIDE runs out of safe moves, and plays (CELL)\.)")) {
      EXPECT_TRUE(threats.empty());
      for (const Move any : end.moves())
        EXPECT_FALSE(winning_moves(end.play(any), mover()).empty());
    } else if (read(R"(a threat at (CELL) makes SIDE play (CELL), just under it\.)")) {
      EXPECT_EQ(std::ranges::count(threats, cell(2)), 1);
    } else if (read(R"(it becomes part of a fork: SIDE cannot block both (CELL) and (CELL)\.)")) {
      EXPECT_EQ(std::ranges::count(threats, cell(1)) + std::ranges::count(threats, cell(2)), 2);
      return cell(1) == threat && cell(2) != threat;
    } else {
      return false;
    }
    return cell(1) == move(last() - 1) && step(cell(1), {0, 1}) == threat;
  }

  bool check_reply() {
    return read(R"(wastes the threat on (ROW): SIDE can now block it, at (CELL)\.)") &&
           lacks_only(at(1), mover(), words_[1], cell(2)) && at(1).is_legal(cell(2));
  }

  Match game_;
  std::string rest_;
  std::set<std::string>& seen_;
  Words words_;
  int first_ = 0;
  static inline testing::Reference reference_;
};

TEST(Sentence, EveryClauseHoldsByTheReference) {
  Random random(29);
  Searcher searcher = Searcher::create({.use_book = false}).value();
  const Limits none;
  Budget budget(none);
  std::vector<Position> positions{
      testing::position_of("connect4", ".xo...o/.ox.o.x/oxo.x.x/xox.x.x/xoxox.o/ooxooox"),
      testing::position_of("5,4,4,gravity", "x:...../...../.x.../xxooo"),
      testing::position_of("5,4,4,gravity", "1231445354"),
      testing::position_of("5,4,4,gravity", "c1 b1 e1 e2 c2 c3 d1 e3 b2 b3 e4 b4 a1")};
  const std::array games{"3,3,3",         "5,4,3,exact", "5,5,4",   "5,4,4,gravity",
                         "6,5,4,gravity", "connect4",    "connect4"};
  for (std::size_t trial = 0; trial < 500; ++trial) {
    const Game game = parse_game(games[trial % games.size()]).value();
    positions.push_back(testing::random_position(random, game, game.gravity() ? 11 : 6));
  }
  std::set<std::string> clauses;
  for (const Position& position : positions) {
    for (const Move move : position.moves()) {
      std::vector<Reason> reasons{explain(searcher, position, move, budget)->reason,
                                  reason_without_strategy(searcher, position, move, budget)};
      for (const Mistake& mistake :
           all_mistakes(*review(searcher, Match({position, {move}}), budget))) {
        reasons.push_back(mistake.reason);
      }
      for (const Reason& reason : reasons) {
        SCOPED_TRACE(testing::described(position) + ": " + reason.text);
        SentenceChecker(position, reason, clauses).check();
      }
    }
  }
  EXPECT_EQ(clauses.size(), 31) << ::testing::PrintToString(clauses);
}

}  // namespace
}  // namespace oxo::coach
