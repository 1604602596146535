// Arrays as JSON, Python, numpy and their like print them: `array([[1., 0.], [0., -1.]],
// dtype=...)`.

#include <algorithm>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";
constexpr int max_depth = 4;

// From the array's first bracket on, past a call or an assignment. Empty if there is none.
std::string_view body_of(std::string_view text) {
  text = trimmed(text);
  const auto first = std::min(text.find('['), text.size());
  const std::string_view before = trimmed(text.substr(0, first));
  if (before.ends_with('(') || before.ends_with('=') || before.ends_with(':'))
    return text.substr(first);
  return has_any(text.substr(0, 1), openers) ? text : "";
}

// Takes one cell off the front of `rest`: `'x'`, `-1.0`, `None` or `np.int64(2)`.
Result<std::string_view> take_cell(std::string_view& rest) {
  const bool is_quoted = has_any(rest.substr(0, 1), "'\"");
  auto end = is_quoted ? rest.find(rest[0], 1) : rest.find_first_of(" \t\r\n,;[](){}");
  const bool is_call = rest.starts_with("np.") && end != std::string_view::npos;
  const auto begin = is_call ? end + 1 : std::size_t{is_quoted};
  if (is_call) end = rest.find(')', begin);
  if (end == std::string_view::npos) {
    return fail(ErrorCode::bad_notation, "the array is cut short; give it up to its last bracket");
  }
  const std::string_view cell = rest.substr(begin, end - begin);
  rest.remove_prefix(is_quoted || is_call ? end + 1 : end);
  // A bare 0 is always an empty cell, though the letter O is often typed so.
  const std::string_view symbol = is_call     ? without_fraction(trimmed(cell, "'\""))
                                  : is_quoted ? cell
                                              : without_fraction(cell);
  return !is_quoted && symbol == "0" ? "" : symbol;
}

// The innermost lists.
Result<Grid> lists_in(std::string_view rest) {
  Grid lists;
  int depth = 0;
  bool is_innermost = false;
  do {
    const std::string_view next = rest.substr(0, 1);
    if (has_any(next, openers)) {
      if (++depth > max_depth)
        return fail(ErrorCode::bad_notation,
                    "the array is nested more than 4 deep; give one board");
      if (!is_innermost || !lists.back().empty()) lists.emplace_back();
      is_innermost = true;
    } else if (has_any(next, closers)) {
      --depth;
      is_innermost = false;
    } else if (!has_any(next, " \t\r\n,;")) {
      const auto cell = take_cell(rest);
      if (!cell) return tl::unexpected(cell.error());
      if (!is_innermost)
        return fail(ErrorCode::bad_notation, "the array mixes cells with lists of cells");
      lists.back().emplace_back(*cell);
      continue;
    }
    rest.remove_prefix(1);
  } while (depth > 0);
  if (has_any(rest, "["))
    return fail(ErrorCode::bad_notation, "there are several arrays; give one board");
  return lists;
}

// The 0 that begins a list of cell numbers, as in [0, "X", 2], is one of them.
void restore_cell_zero(Grid& lists) {
  const auto is_cell_number = [](const std::string& cell) { return parse_number(cell) > 2; };
  const bool is_numbered = std::ranges::any_of(
      lists, [&](const auto& list) { return std::ranges::any_of(list, is_cell_number); });
  if (is_numbered && !lists[0].empty() && lists[0][0].empty()) lists[0][0] = "0";
}

}  // namespace

bool is_array(std::string_view text) { return !body_of(text).empty(); }

Result<Position> read_array(std::string_view text, const ReadOptions& options) {
  return lists_in(body_of(text)).and_then([&](Grid lists) {
    const GridShape shape = shape_for(options);
    if (lists.size() == 1 && std::ssize(lists[0]) == shape.lists && shape.length > 1) {
      std::string rows;  // Each string is a row: ["xo.", ".x.", "..o"].
      for (const std::string& row : lists[0]) rows += row + '\n';
      return read_drawn_board(rows, options);
    }
    restore_cell_zero(lists);
    for (auto& list : lists) {
      for (std::string& cell : list) cell = std::string(trimmed(cell));
    }
    return read_grid(lists, options);
  });
}

}  // namespace oxo::readers
