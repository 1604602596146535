// The Smart Game Format. Black is X, and a point is two letters, from `aa` at the top left.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"
#include "engine/rules/readers/sgf_syntax.hpp"

namespace oxo {
namespace {

using readers::SgfProperty;

// SGF has no way to give k or gravity, so oxo writes its game among the rules: RU[oxo
// 7,6,4,gravity].
constexpr std::string_view own_rules = "oxo ";

std::string value_of(const std::vector<SgfProperty>& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &SgfProperty::name);
  return found == properties.end() ? "" : normalized(found->value);
}

Result<Game> game_in(const std::vector<SgfProperty>& properties, std::optional<Game> given) {
  const std::string rules = value_of(properties, "RU");
  if (rules.starts_with(own_rules)) {
    return parse_game(rules.substr(own_rules.size())).and_then([&](Game named) {
      return readers::agreed_game(named, given);
    });
  }
  if (has(rules, "renju") && !given) {
    return fail(ErrorCode::unsupported_game,
                "this is a game of renju, whose forbidden moves oxo does not know; to read it "
                "anyway, give the game as gomoku");
  }
  std::string size = value_of(properties, "SZ");
  if (size.empty() && given) return *given;
  if (size.empty()) size = value_of(properties, "GM") == "1" ? "19" : "15";
  const auto sides = split(size, ":");
  const auto columns = parse_number(sides.front());
  const auto rows = parse_number(sides.back());
  if (!columns || !rows)
    return fail(ErrorCode::bad_notation,
                fmt::format("the SGF file's size {} is no number", quote(size)));
  return readers::game_of_size(*columns, *rows, given);
}

Result<Cell> cell_at(std::string_view point, Game game) {
  const Cell cell =
      point.size() == 2 ? Cell{point[0] - 'a', game.rows() - 1 - (point[1] - 'a')} : Cell{-1, -1};
  if (game.contains(cell)) return cell;
  return fail(ErrorCode::illegal_move, fmt::format("the SGF point {} is not on a board of {} by {}",
                                                   quote(point), game.columns(), game.rows()));
}

std::string point_of(Cell cell, Game game) {
  return {'[', column_letter(cell.column), column_letter(game.rows() - 1 - cell.row), ']'};
}

class SgfGame {
 public:
  SgfGame(Game game, std::optional<Side> turn) : game_(game), first_(turn), board_(game.cells()) {}

  Result<void> apply(const SgfProperty& property) {
    const auto& [name, value] = property;
    if (name == "B" || name == "W") return add_move(name == "B" ? Side::x : Side::o, value);
    if (name == "AB") return set_up(Side::x, value);
    if (name == "AW") return set_up(Side::o, value);
    if (name == "AE") return set_up({}, value);
    if (name == "PL" && moves_.empty()) first_ = normalized(value) == "w" ? Side::o : Side::x;
    return {};
  }

  Result<Record> record() const {
    return Position::from_board(game_, board_, first_).and_then([&](const Position& start) {
      return readers::play_moves(start, moves_);
    });
  }

 private:
  Result<void> add_move(Side side, std::string_view point) {
    if (point.empty() || (point == "tt" && !cell_at(point, game_))) return {};  // A pass.
    if (moves_.empty()) first_ = side;
    if ((side == first_) != (moves_.size() % 2 == 0)) {
      return fail(
          ErrorCode::illegal_move,
          fmt::format("move {} of the SGF file is {}'s second in a row, but the sides take turns",
                      moves_.size() + 1, name_of(side)));
    }
    return cell_at(point, game_).map([&](Cell cell) { moves_.push_back(to_string(cell)); });
  }

  // A point, or the rectangle `aa:cc`.
  Result<void> set_up(std::optional<Side> stone, std::string_view points) {
    if (!moves_.empty())
      return fail(ErrorCode::illegal_move,
                  "the SGF file adds or removes stones in the middle of its game");
    const auto corners = split(points, ":");
    const auto top_left = cell_at(corners.front(), game_);
    const auto bottom_right = cell_at(corners.back(), game_);
    if (!top_left || !bottom_right)
      return tl::unexpected((top_left ? bottom_right : top_left).error());
    for (int row = bottom_right->row; row <= top_left->row; ++row) {
      for (int column = top_left->column; column <= bottom_right->column; ++column) {
        board_[game_.index({column, row})] = stone;
      }
    }
    return {};
  }

  Game game_;
  std::optional<Side> first_;
  std::vector<std::optional<Side>> board_;
  std::vector<std::string> moves_;
};

}  // namespace

bool readers::is_sgf(std::string_view text) {
  const std::string start = normalized(trimmed(text).substr(0, 64));
  return start.starts_with('(') && trimmed(std::string_view(start).substr(1)).starts_with(';');
}

Result<Record> readers::read_sgf(std::string_view text, const ReadOptions& options) {
  return sgf_main_line(text).and_then([&](const std::vector<SgfProperty>& properties) {
    return game_in(properties, options.game).and_then([&](Game rules) -> Result<Record> {
      SgfGame game(rules, options.turn);
      for (const SgfProperty& property : properties) {
        if (const auto applied = game.apply(property); !applied)
          return tl::unexpected(applied.error());
      }
      return game.record();
    });
  });
}

std::string to_sgf(const Record& record) {
  const Game game = record.start.game();
  const auto colour = [](Side side) { return side == Side::x ? "B" : "W"; };
  std::string text =
      fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}{}]RU[{}{}]", game.columns(),
                  game.rows() == game.columns() ? "" : fmt::format(":{}", game.rows()), own_rules,
                  to_string(game));
  for (const Side side : {Side::x, Side::o}) {
    std::string points;
    for (int index = 0; index < game.cells(); ++index) {
      if (record.start.at(game.cell(index)) == side) points += point_of(game.cell(index), game);
    }
    if (!points.empty()) text += fmt::format("A{}{}", colour(side), points);
  }
  Side side = record.start.turn();
  text += fmt::format("PL[{}]", colour(side));
  for (const Move move : record.moves) {
    text +=
        fmt::format("\n;{}{}", colour(std::exchange(side, opponent(side))), point_of(move, game));
  }
  return text + ")\n";
}

}  // namespace oxo
