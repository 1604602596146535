// Random games, written in every form and read back.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <functional>
#include <oxo/record.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

struct BoardStyle {
  std::array<const char*, 3> symbols;  // Empty, X and O.
  const char* between_cells = "";
  const char* between_rows = "\n";
  const char* front = "";
  const char* back = "";
  bool has_labels = false;
  Notation notation = Notation::standard;
};

std::string written(const Position& position, const BoardStyle& style) {
  const Game game = position.game();
  const bool by_column = style.notation == Notation::by_column;
  std::vector<std::string> lists;
  for (int i = 0; i < (by_column ? game.columns() : game.rows()); ++i) {
    std::vector<std::string> cells;
    if (style.has_labels) cells.push_back(std::to_string(game.rows() - i));
    for (int j = 0; j < (by_column ? game.rows() : game.columns()); ++j) {
      const auto stone = position.at(by_column ? Cell{i, j} : Cell{j, game.rows() - 1 - i});
      cells.emplace_back(style.symbols[stone ? 1 + static_cast<int>(*stone) : 0]);
    }
    lists.push_back(fmt::format("{}", fmt::join(cells, style.between_cells)));
  }
  std::string heading;
  for (int column = 0; style.has_labels && column < game.columns(); ++column)
    heading += fmt::format(" {}", column);
  return fmt::format("{}{}{}{}{}", heading, style.has_labels ? "\n" : "", style.front,
                     fmt::join(lists, style.between_rows), style.back);
}

std::string listed(const Record& record, const std::function<std::string(Move, int)>& write) {
  std::string text;
  for (int ply = 0; const Move move : record.moves) text += write(move, ply++);
  return text;
}

void for_random_games(const std::function<void(const Record&, Game)>& check) {
  Random random(15);
  for (int round = 0; round < 150; ++round) {
    const Game game = *Game::create(3 + random.below(round % 3 == 0 ? 18 : 5),
                                    3 + random.below(round % 3 == 0 ? 18 : 5), 3 + random.below(3),
                                    round % 2 == 0);
    Record record{Position(game), {}};
    for (int left = 2 + random.below(40); left > 0 && !record.position().is_over(); --left) {
      record.moves.push_back(random.pick(record.position().moves()));
    }
    check(record, game);
  }
}

void expect_read_back(const Record& record, const std::string& text, const ReadOptions& options) {
  const auto read = read_record(text, options);
  ASSERT_EQ(read ? described(read->position()) : read.error().message, described(record.position()))
      << text;
}

TEST(RoundTrip, Boards) {
  for_random_games([](const Record& record, Game game) {
    for (const BoardStyle& style : std::initializer_list<BoardStyle>{
             {{".", "x", "0"}, "", "/"},
             {{".", "X", "O"}, "", " "},
             {{"0", "1", "2"}},
             {{".", "1", "2"}},
             {{"0", "1", "-1"}, " "},
             {{" ", "x", "o"}, "", "/"},
             {{"", "x", "o"}, "\t"},
             {{"_", "R", "Y"}, " "},
             {{"⚪", "🔴", "🟡"}},
             {{"⬜", "❌", "⭕"}, "", "/"},
             {{" ", "X", "O"}, "|", "|\n+-+-+\n|", "|", "|"},
             {{".", "X", "O"}, " ", "\r\n", "", "", true},
             {{"0", "1", "2"}, " ", "\n", "", "", true},
             {{"0", "1", "2"}, ",", "],[", "[[", "]]"},
             {{"0", "1", "2"}, ", ", ", ", "[", "]"},
             {{" 0.", " 1.", "-1."}, " ", "]\n [", "[[", "]]"},
             {{"None", "'X'", "'O'"}, ", ", "], [", "[[", "]]"},
             {{"0", "1", "2"}, ",", "],[", "[[", "]]", false, Notation::by_column},
             {{"b", "x", "o"}, ",", ",", "", ",draw", false, Notation::by_column},
         }) {
      expect_read_back(record, written(record.position(), style), {game, {}, style.notation, "x"});
    }
  });
}

TEST(RoundTrip, Moves) {
  for_random_games([](const Record& record, Game game) {
    const auto check = [&](Notation notation, const auto& write) {
      expect_read_back(record, listed(record, write), {game, {}, notation});
    };
    const auto from_top = [&](Move move) { return game.rows() - 1 - move.row; };
    check({}, [](Move move, int) { return to_string(move); });
    check({}, [](Move move, int ply) {
      return (ply % 2 == 0 ? fmt::format("{}. ", ply / 2 + 1) : "") + to_string(move) + ' ';
    });
    check(Notation::xy,
          [&](Move move, int) { return fmt::format("{},{} ", move.column, from_top(move)); });
    check(Notation::columns0, [&](Move move, int) {
      return fmt::format("{} ",
                         game.gravity() ? move.column : game.index({move.column, from_top(move)}));
    });

    const std::string moves =
        listed(record, [](Move move, int) { return to_string(move) + "%2C"; });
    expect_read_back(
        record, fmt::format("http://localhost/#v=1&game={}&moves={}", to_string(game), moves), {});
    const std::string lines = listed(record, [&](Move move, int ply) {
      return fmt::format("{},{},{}\n", move.column + 1, from_top(move) + 1, ply);
    });
    expect_read_back(
        record,
        fmt::format("Piskvorky {}x{}, 11:11, 0\n{}a.exe\n-1\n", game.columns(), game.rows(), lines),
        {game});
  });
}

TEST(RoundTrip, Sgf) {
  for_random_games([](const Record& whole, Game game) {
    const auto middle = whole.moves.begin() + std::ssize(whole.moves) / 2;
    const Record record{Record{Position(game, Side::o), {whole.moves.begin(), middle}}.position(),
                        {middle, whole.moves.end()}};
    const Record read = read_record(to_sgf(record)).value();
    EXPECT_EQ(read.start, record.start);
    EXPECT_EQ(read.moves, record.moves);
  });
}

}  // namespace
}  // namespace oxo::testing
