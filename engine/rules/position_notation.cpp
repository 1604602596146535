#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/record.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/board_notation.hpp"

namespace oxo {
namespace {

constexpr std::string_view move_separators = " \t\r\n,";

bool is_digits(std::string_view word) {
  return word.find_first_not_of(digits) == std::string_view::npos;
}

// One line with a digit; or several, where no word could be a part of a drawn board.
bool is_move_list(std::string_view text) {
  if (text.find_first_of("\r\n") == std::string_view::npos) {
    return text.find_first_of(digits) != std::string_view::npos;
  }
  return std::ranges::all_of(words(text, move_separators), [](std::string_view word) {
    return is_digits(word) || (word.size() > 1 && is_digits(word.substr(1)));
  });
}

Result<Record> parse_moves(const Position& start, std::string_view text) {
  const Game& game = start.game();
  const bool single_digits = (game.gravity() ? game.columns() : game.cells()) <= 9;
  auto names = words(text, move_separators);
  if (single_digits && names.size() == 1 && is_digits(names[0])) {
    const std::string_view run = names[0];
    names.clear();
    for (const char& digit : run) names.emplace_back(&digit, 1);
  }

  Record record{start, {}};
  Position position = start;
  for (const std::string_view name : names) {
    const auto move = parse_move(position, name);
    if (!move) {
      const bool is_run = is_digits(name) && name.size() > (single_digits ? 1U : 2U);
      const char* advice = single_digits ? " (digits run together only in a position of one word)"
                                         : " (on this board, put spaces between the numbers)";
      return fail(move.error().code, fmt::format("move {}: {}{}", record.moves.size() + 1,
                                                 move.error().message, is_run ? advice : ""));
    }
    record.moves.push_back(*move);
    position = position.play(*move);
  }
  return record;
}

}  // namespace

Result<Side> parse_side(std::string_view text) {
  const std::string name = normalized(text);
  if (name == "x") return Side::x;
  if (name == "o") return Side::o;
  return fail(ErrorCode::bad_notation, fmt::format("{} is not a side; give x or o", quote(text)));
}

Result<Record> parse_record(Game game, std::string_view text, std::optional<Side> turn) {
  if (text.size() > max_text_bytes) {
    return fail(ErrorCode::bad_notation,
                "the position is longer than 64 KiB; give one board or one list of moves");
  }
  const std::string plain = normalized(text);
  std::string_view rest = plain;
  if (rest.starts_with("x:") || rest.starts_with("o:")) {
    const Side named = *parse_side(rest.substr(0, 1));
    if (turn && turn != named) {
      return fail(ErrorCode::impossible_position,
                  fmt::format("the position begins with {}: but the turn is given as {}; drop one",
                              to_string(named), to_string(*turn)));
    }
    turn = named;
    rest = trimmed(rest.substr(2));
  }

  const Position empty(game, turn.value_or(Side::x));
  if (rest.empty() || rest == "start") return Record{empty, {}};
  if (is_move_list(rest)) return parse_moves(empty, rest);
  return parse_board(game, rest)
      .and_then([&](const auto& board) { return Position::from_board(game, board, turn); })
      .map([](const Position& position) { return Record{position, {}}; });
}

Result<Position> parse_position(Game game, std::string_view text, std::optional<Side> turn) {
  return parse_record(game, text, turn).map([](const Record& record) {
    Position position = record.start;
    for (const Move move : record.moves) position = position.play(move);
    return position;
  });
}

std::string to_string(Side side) { return side == Side::x ? "x" : "o"; }

std::string to_string(const Position& position) {
  std::string text;
  for (int row = position.game().rows() - 1; row >= 0; --row) {
    for (int column = 0; column < position.game().columns(); ++column) {
      const auto stone = position.at({column, row});
      text += stone ? to_string(*stone) : ".";
    }
    if (row > 0) text += '/';
  }
  return text;
}

}  // namespace oxo
