// Arrays: `[[1,0,0],[0,2,0],[0,0,0]]`, or `board = array([[1., 0.], [0., -1.]], dtype=float32)`.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

constexpr int max_array_depth = 4;

// Where the array begins, or a call around it, past an assignment or a label.
std::size_t array_start(std::string_view text) {
  if (has_any(trimmed(text).substr(0, 1), "[({")) return text.find_first_not_of(whitespace);
  const std::size_t bracket = text.find('[');
  if (bracket == std::string_view::npos) return bracket;
  const std::string_view before = text.substr(0, bracket);
  if (trimmed(before).ends_with('(')) return before.find_last_of("=: \t", before.find('(')) + 1;
  return trimmed(before).ends_with('=') || trimmed(before).ends_with(':') ? bracket
                                                                          : std::string_view::npos;
}

// A bare 0 is always an empty cell, though the letter O is often typed so.
std::string symbol_of(const Literal& cell) {
  const std::string_view symbol = cell.is_quoted ? cell.word : without_fraction(cell.word);
  return std::string(!cell.is_quoted && symbol == "0" ? "" : symbol);
}

// Adds the innermost lists to `lists`.
Result<void> gather_lists(const Literal& array, Grid& lists) {
  if (std::ranges::none_of(array.items, &Literal::is_list)) {
    lists.emplace_back();
    for (const Literal& cell : array.items) lists.back().push_back(symbol_of(cell));
    return {};
  }
  for (const Literal& item : array.items) {
    if (!item.is_list || !item.key.empty()) {
      return fail(ErrorCode::bad_notation,
                  "the array mixes lists of cells with other things; give the board alone");
    }
    if (auto gathered = gather_lists(item, lists); !gathered) return gathered;
  }
  return {};
}

// The lengths along the first items, without those of 1 before a board's two.
std::vector<int> dimensions_of(const Literal& array) {
  std::vector<int> lengths;
  for (const Literal* list = &array; list->is_list; list = list->items.data()) {
    lengths.push_back(static_cast<int>(list->items.size()));
    if (list->items.empty()) break;
  }
  while (lengths.size() > 2 && lengths[0] == 1) lengths.erase(lengths.begin());
  return lengths;
}

// A plane of 0 and 1 for X and another for O, as the first dimension or as the last.
Result<Grid> merged_planes(const Grid& lists, const std::vector<int>& lengths, GridShape shape) {
  std::vector<std::string> bits;
  for (const auto& list : lists) bits.insert(bits.end(), list.begin(), list.end());
  const int cells = shape.lists * shape.length;
  const bool come_first = lengths == std::vector{2, shape.lists, shape.length};
  bool fits = std::ssize(bits) == 2 * cells &&
              (come_first || lengths == std::vector{shape.lists, shape.length, 2});

  Grid grid(shape.lists);
  for (int cell = 0; fits && cell < cells; ++cell) {
    const std::string& x = bits[come_first ? cell : 2 * cell];
    const std::string& o = bits[come_first ? cells + cell : 2 * cell + 1];
    fits = (x + o).empty() || x + o == "1";
    grid[cell / shape.length].emplace_back(x == "1" ? "x" : (o == "1" ? "o" : "."));
  }
  if (fits) return grid;
  return fail(ErrorCode::bad_notation,
              fmt::format("the array has {} dimensions, and is not two planes of 0 and 1 with {} "
                          "rows and {} columns; give one board",
                          lengths.size(), shape.lists, shape.length));
}

// The 0 that begins a list of cell numbers, as in [0, "X", 2], is one of them.
void restore_cell_zero(Grid& lists) {
  const auto is_cell_number = [](const std::string& cell) { return parse_number(cell) > 2; };
  const bool is_numbered = std::ranges::any_of(
      lists, [&](const auto& list) { return std::ranges::any_of(list, is_cell_number); });
  if (is_numbered && !lists[0].empty() && lists[0][0].empty()) lists[0][0] = "0";
}

}  // namespace

bool is_array(std::string_view text) { return array_start(text) != std::string_view::npos; }

Result<Position> read_array(const Literal& array, const ReadOptions& options) {
  Grid lists;
  if (auto gathered = gather_lists(array, lists); !gathered)
    return tl::unexpected(gathered.error());
  const GridShape shape = shape_for(options);
  if (const auto lengths = dimensions_of(array); lengths.size() > 2 && lengths.back() != 1) {
    return merged_planes(lists, lengths, shape).and_then([&](const Grid& grid) {
      return read_grid(grid, options);
    });
  }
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
}

Result<Position> read_array(std::string_view text, ReadOptions options) {
  const std::size_t start = array_start(text);
  std::string_view rest = text.substr(start);
  const Result<Literal> array = take_literal(rest, max_array_depth);
  if (!array) return tl::unexpected(array.error());
  if (has(rest, "[")) {
    return fail(ErrorCode::bad_notation, "there are several arrays; give one board");
  }
  if (has_any(rest, digits) || std::ranges::count(words(rest, " \t\r\n,;'\""), "o") > 0) {
    if (!is_remark(rest)) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("{} follows the array; give the board alone", quote(trimmed(rest))));
    }
  }
  return heed_remark(text.substr(0, start), options)
      .and_then([&] { return heed_remark(rest, options); })
      .and_then([&] {
        return array->is_object() ? read_object(*array, options) : read_array(*array, options);
      });
}

}  // namespace oxo::readers
