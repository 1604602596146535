// The Smart Game Format. Black is X, and a point is two letters, from `aa` at the top left.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"
#include "engine/rules/readers/sgf_meaning.hpp"

namespace oxo {
namespace {

using readers::SgfProperty;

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
    if (name != "PL") return readers::require_harmless(property, game_);
    if (moves_.empty()) first_ = has_word("w white 2", normalized(value)) ? Side::o : Side::x;
    return {};
  }

  Result<Record> record() const {
    return Position::from_board(game_, board_, first_).and_then([&](const Position& start) {
      return readers::play_saved_moves(start, moves_);
    });
  }

 private:
  Result<void> add_move(Side side, std::string_view point) {
    // A pass or a resignation is harmless at the end of the game.
    if (point.empty() || point == "resign" || (point == "tt" && !cell_at(point, game_))) {
      has_passed_ = true;
      return {};
    }
    if (moves_.empty()) first_ = side;
    if ((side == first_) != (moves_.size() % 2 == 0)) {
      return fail(
          ErrorCode::illegal_move,
          fmt::format("move {} of the SGF file is {}'s second in a row, but {}", moves_.size() + 1,
                      name_of(side), has_passed_ ? "oxo has no passes" : "the sides take turns"));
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
    const auto [bottom, top] = std::minmax(top_left->row, bottom_right->row);
    const auto [left, right] = std::minmax(top_left->column, bottom_right->column);
    for (int row = bottom; row <= top; ++row) {
      for (int column = left; column <= right; ++column) {
        board_[game_.index({column, row})] = stone;
      }
    }
    return {};
  }

  Game game_;
  std::optional<Side> first_;
  std::vector<std::optional<Side>> board_;
  std::vector<std::string> moves_;
  bool has_passed_ = false;
};

}  // namespace

bool readers::is_sgf(std::string_view text) {
  const std::string start = normalized(trimmed(text).substr(0, 64));
  return start.starts_with('(') && trimmed(std::string_view(start).substr(1)).starts_with(';');
}

Result<Record> readers::read_sgf(std::string_view text, const ReadOptions& options) {
  return sgf_main_line(text).and_then([&](const std::vector<SgfProperty>& properties) {
    return game_of_sgf(properties, options.game).and_then([&](Game rules) -> Result<Record> {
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
                  game.rows() == game.columns() ? "" : fmt::format(":{}", game.rows()),
                  readers::own_sgf_rules, to_string(game));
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
