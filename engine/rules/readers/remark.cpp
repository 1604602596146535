// Words around a board, such as a title or a prompt. They are passed over only if they cannot be
// about the turn, the rules or further stones.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

constexpr std::string_view turn_words = "current move moves next play plays turn";

// What may stand in a plain statement of the turn, beside the side and `turn_words`.
constexpr std::string_view filler_words = "and board is it now player position s the to win wins";

constexpr std::string_view telling_words =
    "after began begin begins begun caro exact exactly first go goes last misere moved played "
    "pop popout renju second start started starts then";

std::vector<std::string_view> words_of(std::string_view remark) {
  return words(remark, " \t\r\n,;:.!?'\"`()[]{}*#=<>-_/|");
}

bool is_cell_name(std::string_view word) {
  return word[0] >= 'a' && word[0] <= 'z' && parse_number(word.substr(1));
}

}  // namespace

bool is_remark(std::string_view line) {
  return std::ranges::any_of(words_of(line), [](std::string_view word) {
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    return word.size() >= 3 && std::ranges::all_of(word, is_letter) && !is_symbol(word) &&
           !has_only(word, "xoryebw") && !has("abcdefghijklmnopqrstu", word.substr(0, 3)) &&
           std::ranges::count_if(word, [](char c) { return !has_any({&c, 1}, "xo"); }) > 1;
  });
}

Result<void> heed_remark(std::string_view remark, ReadOptions& options) {
  const std::vector<std::string_view> all = words_of(remark);
  const auto count = [&](std::string_view list) {
    return std::ranges::count_if(all, [&](std::string_view word) { return has_word(list, word); });
  };
  constexpr std::string_view sides = "x o red yellow blue black white";
  const bool is_about_turn = count(turn_words) > 0;
  if (is_about_turn && count(sides) == 1 &&
      count(turn_words) + count(filler_words) + 1 == std::ssize(all)) {
    const auto side = *std::ranges::find_if(all, [&](auto word) { return has_word(sides, word); });
    if (const auto letter = parse_side(side)) return give_turn(*letter, options);
    if (options.turn_colour.empty() || options.turn_colour == side) {
      options.turn_colour = side;
      return {};
    }
  }
  // "Player 1 has O" hints that O began.
  const bool puts_o_first = count("1 one") > 0 && count("o") > 0 &&
                            std::ranges::find(all, "o") < std::ranges::find(all, "x");
  if (is_about_turn || puts_o_first || count(telling_words) > 0 || has(remark, "in a row") ||
      std::ranges::any_of(all, is_cell_name)) {
    return fail(ErrorCode::bad_notation,
                fmt::format("{} may be about the turn, the rules or more moves, and oxo cannot "
                            "tell what it means; give the board alone",
                            quote(trimmed(remark))));
  }
  return {};
}

Result<void> give_turn(Side side, ReadOptions& options) {
  if (options.turn && options.turn != side) {
    return fail(ErrorCode::impossible_position,
                fmt::format("the text has {} to move, but the turn is given as {}; drop one",
                            to_string(side), to_string(*options.turn)));
  }
  options.turn = side;
  return {};
}

}  // namespace oxo::readers
