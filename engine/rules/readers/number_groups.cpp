#include "engine/rules/readers/number_groups.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oxo::readers {
namespace {

// Nobody plays such a board by its cells' numbers.
bool is_large(Game game) { return !game.gravity() && game.cells() >= 100; }

// A gap's punctuation, or else whether it ends a line. Quotes group nothing.
std::string separator_of(const Token& token) {
  std::string marks(token.gap);
  std::erase_if(marks, [](char c) { return has_any({&c, 1}, " \t\r\n\"'`"); });
  return marks.empty() && has_any(token.gap, "\r\n") ? "\n" : marks;
}

// The size of each group. Within one the numbers have the gap that follows the first.
std::vector<int> group_sizes(const std::vector<Token>& numbers) {
  const auto gap_of = [](const Token& token) {
    return separator_of(token) + (token.gap.ends_with(' ') ? " " : "");
  };
  const bool has_lines = std::any_of(numbers.begin(), numbers.end() - 1, [](const Token& token) {
    return separator_of(token) == "\n";
  });
  std::vector<int> sizes{0};
  for (const Token& token : numbers) {
    ++sizes.back();
    const bool ends_group =
        has_lines ? separator_of(token) == "\n" : gap_of(token) != gap_of(numbers[0]);
    if (ends_group && &token != &numbers.back()) sizes.push_back(0);
  }
  return sizes;
}

// Why pairs of coordinates are not x,y from 0,0 at the top left, if that shows.
const char* other_origin(const std::vector<Token>& numbers, Game game) {
  const auto first = std::pair(parse_number(numbers[0].word), parse_number(numbers[1].word));
  const auto is_zero = [](const Token& token) { return parse_number(token.word) == 0; };
  if (first.first == 0 && first.second == 0 && numbers[1].gap == ", ") {
    return "count from the centre, as Gomocup's openings do";
  }
  const bool opens_in_centre =
      first.first == game.columns() / 2 + 1 && first.second == game.rows() / 2 + 1;
  if (opens_in_centre && std::ranges::none_of(numbers, is_zero)) {
    return "count from 1, and do not show whether the row or the column comes first";
  }
  return nullptr;
}

// `1 4`, `2 4`, `3 5`, each on its line.
bool starts_lines_by_counting(const std::vector<Token>& numbers) {
  int lines = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i > 0 && !has_any(numbers[i - 1].gap, "\r\n")) continue;
    if (parse_number(numbers[i].word) != ++lines) return false;
  }
  return lines > 1 && std::ssize(numbers) >= 2 * lines - 1 && std::ssize(numbers) > lines;
}

}  // namespace

Grouping grouping_of(const std::vector<Token>& numbers) {
  if (numbers.empty()) return Grouping::none;
  const std::vector<int> sizes = group_sizes(numbers);
  if (sizes.size() == 1 || sizes.size() == numbers.size()) return Grouping::none;
  if (std::ranges::count(sizes, sizes[0]) != std::ssize(sizes)) return Grouping::irregular;
  return sizes[0] == 2 ? Grouping::pairs : Grouping::larger;
}

Result<void> require_plain_numbers(const std::vector<Token>& numbers, Game game, bool read_as_xy) {
  if (starts_lines_by_counting(numbers)) {
    return fail(ErrorCode::bad_notation,
                "the 1, 2, ... that begin the lines may be moves or their numbers; write a move's "
                "number with a dot, or all the moves on one line");
  }
  const Grouping grouping = grouping_of(numbers);
  // One bare pair is a list of two moves, but for a large board.
  const bool is_one_pair = numbers.size() == 2 && trimmed(numbers[0].gap) == "," &&
                           (is_large(game) || has(numbers[1].gap, ")"));
  const bool are_coordinates = (grouping == Grouping::pairs || is_one_pair) &&
                               std::ranges::all_of(numbers, [&](const Token& token) {
                                 return parse_number(token.word).value_or(INT32_MAX) <=
                                        std::max(game.columns(), game.rows());
                               });
  if (are_coordinates && (read_as_xy || !game.gravity())) {
    const char* origin = is_large(game) ? other_origin(numbers, game) : nullptr;
    if (read_as_xy && origin == nullptr) {
      return fail(ErrorCode::needs_xy,
                  "these moves look like x,y pairs, which do not show where they count from");
    }
    return fail(
        ErrorCode::bad_notation,
        fmt::format("these pairs seem to {}; oxo does not read that form, so name the "
                    "cells, as in b2 a1",
                    origin != nullptr ? origin : "be coordinates that do not count from 0"));
  }
  const bool has_one_separator =
      numbers.size() < 2 ||
      std::all_of(
          numbers.begin(), numbers.end() - 1,
          [&](const Token& token) { return separator_of(token) == separator_of(numbers[0]); });
  if (grouping == Grouping::larger || (is_large(game) && grouping == Grouping::pairs) ||
      (is_large(game) && !has_one_separator)) {
    return fail(ErrorCode::bad_notation,
                "these numbers come in groups, so not all of them are moves; oxo does not read "
                "that form, so name the cells, as in b2 a1");
  }
  return {};
}

Result<void> require_plain_names(const std::vector<Token>& tokens, Game game) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_number()) places.push_back(i);
  }
  // On a small board numbers may be mixed with names, but a regular pattern means times or counts.
  bool may_be_others = !places.empty() && (game.gravity() ? game.columns() : game.cells()) > 25;
  if (places.size() > 1) {
    const std::size_t stride = places[1] - places[0];
    bool is_regular = stride > 1 && places[0] < stride && places.back() + stride >= tokens.size();
    for (std::size_t i = 1; i < places.size(); ++i)
      is_regular &= places[i] - places[i - 1] == stride;
    may_be_others |= is_regular;
  }
  if (!may_be_others) return {};
  return fail(ErrorCode::bad_notation,
              fmt::format("{} stands among the cells' names, and may be a time or a move's number; "
                          "give the cells alone",
                          quote(tokens[places[0]].word)));
}

}  // namespace oxo::readers
