#include <gmock/gmock.h>

#include <map>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/record.hpp>
#include <set>

#include "base/text.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

using renju::Foul;
using ::testing::HasSubstr;

/// The federation's definitions word for word, with no thought for speed.
class PlainRule {
 public:
  explicit PlainRule(Game game) : game_(game) {}

  std::map<Cell, Side> stones;

  Foul foul_at(Cell move) const {
    const PlainRule after = with(move);
    if (after.has_row(move, 5)) return Foul::none;
    for (int length = 6; length <= Game::max_side; ++length) {
      if (after.has_row(move, length)) return Foul::overline;
    }
    std::set<Row> fours;
    std::set<Row> threes;
    for (const Cell direction : directions) {
      fours.merge(after.fours(move, direction));
      for (const Cell next : after.empty_along(move, direction)) {
        const PlainRule later = after.with(next);
        for (Row four : later.fours(move, direction)) {
          if (four.contains(next) && later.ways_to_five(four, direction) == 2 &&
              std::abs(four.begin()->column - four.rbegin()->column) <= 3 &&
              !later.has_row(next, 5) && after.foul_at(next) == Foul::none) {
            four.erase(next);
            threes.insert(four);
          }
        }
      }
    }
    if (fours.size() > 1) return Foul::double_four;
    return threes.size() > 1 ? Foul::double_three : Foul::none;
  }

 private:
  using Row = std::set<Cell>;

  PlainRule with(Cell cell) const {
    PlainRule next = *this;
    next.stones[cell] = Side::x;
    return next;
  }

  Row row_through(Cell cell, Cell direction) const {
    Row row;
    for (const int way : {-1, 1}) {
      for (Cell at = cell; stones.contains(at) && stones.at(at) == Side::x;
           at = step(at, direction, way))
        row.insert(at);
    }
    return row;
  }

  bool has_row(Cell cell, int length) const {
    return std::ranges::any_of(directions, [&](Cell direction) {
      return std::ssize(row_through(cell, direction)) == length;
    });
  }

  std::vector<Cell> empty_along(Cell cell, Cell direction) const {
    std::vector<Cell> cells;
    for (int away = -4; away <= 4; ++away) {
      const Cell other = step(cell, direction, away);
      if (game_.contains(other) && !stones.contains(other)) cells.push_back(other);
    }
    return cells;
  }

  /// For each cell that makes a five through `cell`, the four stones that are there already.
  std::vector<Row> completions(Cell cell, Cell direction) const {
    std::vector<Row> found;
    for (const Cell next : empty_along(cell, direction)) {
      Row row = with(next).row_through(cell, direction);
      if (row.size() == 5 && row.erase(next) == 1) found.push_back(row);
    }
    return found;
  }

  std::set<Row> fours(Cell cell, Cell direction) const {
    const std::vector<Row> all = completions(cell, direction);
    return {all.begin(), all.end()};
  }

  int ways_to_five(const Row& four, Cell direction) const {
    return static_cast<int>(std::ranges::count(completions(*four.begin(), direction), four));
  }

  Game game_;
};

TEST(Renju, ForbidsWhatThePlainRuleDoes) {
  Random random(1);
  std::map<Foul, int> seen;
  for (int round = 0; round < 60; ++round) {
    const Game game = *Game::create_renju(9 + random.below(3), 9);
    PlainRule plain(game);
    renju::Referee referee(game);
    for (int index = 0; index < game.cells(); ++index) {
      if (!random.chance(25 + round % 20)) continue;
      const Side side = random.chance(85) ? Side::x : Side::o;
      plain.stones[game.cell(index)] = side;
      referee.set(game.cell(index), side);
    }
    for (int index = 0; index < game.cells(); ++index) {
      if (plain.stones.contains(game.cell(index))) continue;
      const Foul foul = referee.foul_at(game.cell(index));
      ASSERT_EQ(foul, plain.foul_at(game.cell(index))) << round << ' ' << index;
      ++seen[foul];
    }
  }
  for (const Foul foul : {Foul::overline, Foul::double_four, Foul::double_three})
    EXPECT_GT(seen[foul], 15);
}

/// Why Black may not play h8 with these stones, or nothing.
std::string at_h8(std::string_view black, std::string_view white = "") {
  const Game game = *Game::create_renju();
  std::vector<std::optional<Side>> board(game.cells());
  const auto add = [&](std::string_view names, Side side) {
    for (const std::string_view name : words(names, " "))
      board[game.index(*parse_move(Position(game), name))] = side;
  };
  add(black, Side::x);
  add(white, Side::o);
  for (int far = 0; std::ranges::count(board, Side::o) < std::ranges::count(board, Side::x);
       far += 2)
    board[far] = Side::o;
  const auto refusal = renju::refusal_of(Position::from_board(game, board).value(), {7, 7});
  return refusal ? refusal->reason : "";
}

TEST(Renju, NamesEachFoulAndItsLines) {
  EXPECT_EQ(at_h8("f8 g8 h9 h10"), "two open threes, on e8-h8 and h7-h10");
  EXPECT_EQ(at_h8("e8 f8 g8 h9 h10 h11", "d8 h12"), "two fours, on e8-i8 and h7-h11");
  EXPECT_EQ(at_h8("e8 g8 i8 k8"), "two fours, on e8-i8 and g8-k8");
  EXPECT_EQ(at_h8("e8 f8 g8 i8 j8"), "more than five in a row, on e8-j8");
}

TEST(Renju, AllowsAFiveAFourWithAThreeAndAFalseThree) {
  EXPECT_EQ(at_h8("e8 f8 g8 i8 j8 h9 h10 h11 h12"), "");
  EXPECT_EQ(at_h8("e8 f8 g8 h9 h10"), "");
  EXPECT_EQ(at_h8("f8 g8 h9 h10", "d8 j8"), "");
  // The row's only straight four, at i8, would make two fours.
  EXPECT_NE(at_h8("f8 g8 h9 h10", "d8"), "");
  EXPECT_EQ(at_h8("f8 g8 h9 h10 i5 i6 i7", "d8 i4"), "");
}

TEST(Renju, IsWonByWhitesSixAndNeverByBlacks) {
  const char* white_six = "a15 a1 c15 b1 e15 c1 g15 e1 i15 f1 k15 d1";
  EXPECT_EQ(position_of("renju", white_six).winner(), Side::o);
  const auto black_six =
      parse_position(*parse_game("renju"), "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1");
  EXPECT_THAT(black_six.error().message, HasSubstr("move 11: d1 is forbidden"));
  EXPECT_EQ(black_six.error().code, ErrorCode::illegal_move);
}

TEST(Renju, IsDrawnWhenBlackHasNoMove) {
  const Position position = position_of("7,2,5,renju", "xxx.xxo/oooxooo");
  EXPECT_TRUE(position.is_over());
  EXPECT_EQ(position.winner(), std::nullopt);
}

TEST(Renju, HasANameThatReadsBack) {
  EXPECT_EQ(to_string(*parse_game("Renju")), "15,15,5,renju");
  EXPECT_EQ(*parse_game("15,15,5,renju"), *Game::create_renju());
  for (const char* bad : {"15,15,4,renju", "15,15,5,exact,renju", "15,15,5,gravity,renju"})
    EXPECT_THAT(parse_game(bad).error().message, HasSubstr("renju is five in a row"));
}

std::string game_in(std::string_view text, const ReadOptions& options = {}) {
  const auto record = read_record(text, options);
  if (!record) return record.error().message;
  std::string moves = to_string(record->start.game());
  for (const Move move : record->moves) moves += " " + to_string(move);
  return moves;
}

TEST(Renju, OpensFromEachKindOfRecord) {
  for (const char* text : {"(;GM[4]SZ[15]RU[Renju];B[hh];W[hg])", "(;GM[4]RU[4];B[hh];W[hg])",
                           "Piskvorky 15x15, 11:11, 0\n8,8,0\n8,7,0\na\nb\n-1\n1,Renju\n",
                           "<game id=\"7\" rule=\"1\">\r\n<move>H8 h9</move>\r\n</game>"}) {
    EXPECT_EQ(game_in(text), "15,15,5,renju h8 h9");
    EXPECT_EQ(game_in(text, {*parse_game("gomoku")}), "15,15,5,renju h8 h9");
    EXPECT_THAT(game_in(text, {*parse_game("15,15,5,exact")}), HasSubstr("not of 15,15,5,exact"));
    EXPECT_EQ(game_in(to_sgf(*read_record(text))), "15,15,5,renju h8 h9");
  }
  EXPECT_EQ(game_in("(;SZ[15];B[hh])", {*parse_game("renju")}), "15,15,5,renju h8");
  EXPECT_THAT(game_in("(;RU[0];B[hh])", {*parse_game("renju")}), HasSubstr("not of 15,15,5,renju"));
}

TEST(Renju, IsReadUpToAFoulThatEndedIt) {
  const std::string start = "<game rule=\"1\"><move>f8 a1 g8 c1 h9 e1 h10 g1 h8";
  EXPECT_EQ(game_in(start + "</move></game>"), "15,15,5,renju f8 a1 g8 c1 h9 e1 h10 g1");
  EXPECT_THAT(game_in(start + " a2</move></game>"), HasSubstr("move 9: h8 is forbidden"));
  EXPECT_THAT(game_in(start), HasSubstr("cut short"));
}

TEST(Renju, IsToldFromGomokuInOneDatabase) {
  const char* file = R"(<?xml version="1.0"?><database><rules><rule id="1" name="RIF"/>
    <rule id="7" name="Gomoku - Swap2"/></rules><games>
    <game id="1" rule="1"><move>h8</move></game><game id="2" rule="7"><move>a1</move></game>
    </games></database>)";
  EXPECT_EQ(game_in(file, {.game_number = 1}), "15,15,5,renju h8");
  EXPECT_EQ(game_in(file, {.game_number = 2}), "15,15,5,exact a1");
  EXPECT_EQ(game_in(file), "the file holds 2 games");
  EXPECT_EQ(split_games(file).error().code, ErrorCode::needs_game_number);
}

}  // namespace
}  // namespace oxo::testing
