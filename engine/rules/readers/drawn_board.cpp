#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

using Lines = std::vector<std::string_view>;

int count_outside(std::string_view text, std::string_view characters) {
  return static_cast<int>(
      std::ranges::count_if(text, [&](char c) { return !has_any({&c, 1}, characters); }));
}

// `---+---+---`, `|:-:|:-:|` or `___|___`. But dashes may also be a row of empty cells, and so may
// crosses.
bool is_rule(std::string_view line, int length) {
  if (has_only(line, "_| \t")) return has(line, "__") && has(line, "|");
  if (!has_only(line, "-+=|~: \t") || !has_any(line, "-+=~")) return false;
  if (has_any(line, "=~:") || (has_any(line, "+") && has_any(line, "-"))) return true;
  if (has_any(line, "|")) return has(line, "--") || has_any(line, "+");
  return count_outside(line, " \t") != length;
}

// Tall cells have blank lines above and below their marks. This is a line for each band between
// two rules, or none if a band has marks on several.
Lines one_line_a_band(const Lines& lines, int length) {
  const auto is_blank = [](std::string_view line) { return has_only(line, "| \t"); };
  Lines rows;
  bool follows_rule = true;
  for (const std::string_view line : lines) {
    if (is_rule(line, length)) {
      follows_rule = true;
    } else if (std::exchange(follows_rule, false)) {
      rows.push_back(line);
    } else if (!is_blank(line) && !is_blank(std::exchange(rows.back(), line))) {
      return {};
    }
  }
  return rows;
}

// A row's or a column's label as a number: `12`, or `c`.
std::optional<int> label_value(std::string_view label) {
  if (label.size() == 1 && label[0] >= 'a' && label[0] <= 'z') return label[0] - 'a';
  return parse_number(label);
}

// `a b c`, `|0|1|2|` or `1234567`. Go boards have no column i, and narrow ones start again after 9.
bool is_heading(std::string_view line, int length) {
  Lines labels = words(line, " \t|,;()[]:-_+");
  if (labels.size() == 1) labels = characters(labels[0]);
  if (std::ssize(labels) != length || label_value(labels[0]).value_or(2) > 1 || labels[0] == "b")
    return false;
  const auto is_gap = [](std::string_view label, std::string_view next) {
    if ((label == "h" && next == "j") || (label == "9" && next == "0")) return false;
    return !label_value(label) || label_value(next) != *label_value(label) + 1;
  };
  return std::ranges::adjacent_find(labels, is_gap) == labels.end();
}

// A row of digits can look like a heading, so one is dropped only where there are lines to spare.
Lines rows_in(std::string_view text, GridShape shape) {
  Lines lines = words(text, "/\r\n");
  std::erase_if(lines, [&](std::string_view line) {
    const bool holds_blanks =
        std::ssize(line) == shape.length || std::ranges::count(line, '\t') == shape.length - 1;
    return trimmed(line).empty() && (!holds_blanks || std::ssize(lines) != shape.lists);
  });
  const auto has_spare = [&] { return std::ssize(lines) > shape.lists; };
  if (has_spare()) {
    Lines bands = one_line_a_band(lines, shape.length);
    // A table in Markdown needs a heading, if only a blank one.
    const bool is_markdown = has_only(lines[0], "| \t") && is_rule(lines[1], shape.length);
    std::erase_if(lines, [&](auto line) { return is_rule(line, shape.length); });
    if (has_spare() && std::ssize(bands) == shape.lists) return bands;
    if (has_spare() && is_markdown) lines.erase(lines.begin());
  }
  if (has_spare() && is_heading(lines.front(), shape.length)) lines.erase(lines.begin());
  if (has_spare() && is_heading(lines.back(), shape.length)) lines.pop_back();

  // What may be a row of empty cells is a rule if exactly those lines are too many.
  Lines undashed = lines;
  std::erase_if(undashed, [](std::string_view line) { return has_only(line, "-_+ \t"); });
  return std::ssize(undashed) == shape.lists ? undashed : lines;
}

// Bars, commas and semicolons part cells, and nothing between two of them is an empty cell.
std::vector<std::string> cells_in(std::string_view line, int length) {
  const bool is_tabbed = std::ranges::count(line, '\t') == length - 1 && !has_any(line, "|,;");
  if (std::ssize(line) == length && has_only(line, "xo ")) {
    std::vector<std::string> cells;
    for (const std::string_view cell : characters(line)) cells.emplace_back(trimmed(cell));
    return cells;
  }
  const std::string row = replaced(is_tabbed ? line : trimmed(line), "][", "|");
  Lines fields = split(row, is_tabbed ? "\t|" : "|,;");
  if (fields.size() > 2 && row.starts_with('|') && row.ends_with('|') &&
      std::ssize(fields) != length) {
    fields = {fields.begin() + 1, fields.end() - 1};
  }

  Lines pieces;
  for (std::string_view field : fields) {
    if (has(row, "|") && std::ssize(fields) == length) field = trimmed(field, "_ ");  // `_x_|___`
    const Lines found = words(field, " \t()[]\"'");  // Brackets mark the last move or a line.
    pieces.insert(pieces.end(), found.begin(), found.end());
    if (found.empty()) pieces.emplace_back();
  }
  if (std::ssize(pieces) == length + 1 && (row.ends_with(',') || row.ends_with(';')))
    pieces.pop_back();

  // Where each cell stands apart, it may be a word or a longer number.
  const bool stand_apart =
      std::ssize(pieces) == length ||
      (std::ssize(pieces) == length + 1 && pieces[0].size() == 1 && has_any(row, ",;"));
  std::vector<std::string> cells;
  for (const std::string_view piece : pieces) {
    if (stand_apart || piece.empty()) {
      cells.emplace_back(without_fraction(piece));
    } else {
      for (const std::string_view character : characters(piece)) cells.emplace_back(character);
    }
  }
  return cells;
}

// The rows without the labels at their front, or else their back, if those count up or down.
Lines without_labels(const Lines& rows, bool at_front) {
  Lines bare;
  std::optional<int> previous;
  for (const std::string_view line : rows) {
    const std::string_view row = trimmed(line);
    const auto edge = at_front ? row.find_first_of(" \t|:),;") : row.find_last_of(" \t|");
    if (edge == std::string_view::npos) return rows;
    const auto value = label_value(at_front ? row.substr(0, edge) : row.substr(edge + 1));
    if (!value || (previous && std::abs(*value - *previous) != 1)) return rows;
    previous = value;
    bare.push_back(at_front ? row.substr(edge + int{row[edge] != '|'}) : row.substr(0, edge + 1));
  }
  return bare;
}

Grid grid_of(const Lines& rows, GridShape shape) {
  Grid grid;
  for (const std::string_view row : rows) {
    grid.push_back(cells_in(row, rows.size() == 1 ? shape.lists * shape.length : shape.length));
  }
  return grid;
}

// Takes the lines of words off both ends of `text`.
Result<void> take_remarks(std::string_view& text, ReadOptions& options) {
  for (const bool at_front : {true, false}) {
    while (true) {
      const std::string_view bare = trimmed(text);
      const auto edge = at_front ? bare.find_first_of("\r\n") : bare.find_last_of("\r\n");
      if (edge == std::string_view::npos) break;
      const std::string_view line = at_front ? bare.substr(0, edge) : bare.substr(edge);
      if (!is_remark(line) || has(line, "|")) break;
      if (auto heeded = heed_remark(line, options); !heeded) return heeded;
      const std::size_t cut = bare.data() + edge - text.data();
      text = at_front ? text.substr(cut + 1) : text.substr(0, cut);
    }
  }
  return {};
}

// Boards under each other, with a blank line between them or each on a line of its own.
bool has_several_boards(std::string_view text, const Grid& grid, GridShape shape) {
  const auto all_have = [&](int cells) {
    return std::ranges::all_of(grid, [&](const auto& row) { return std::ssize(row) == cells; });
  };
  if (grid.size() > 1 && shape.lists > 1 && all_have(shape.lists * shape.length)) return true;
  const std::string bare = replaced(trimmed(text), "\r", "");
  return std::ssize(grid) > shape.lists && std::ssize(grid) % shape.lists == 0 &&
         all_have(shape.length) && (has(bare, "\n\n") || (has(bare, "/") && has(bare, "\n")));
}

}  // namespace

Result<Position> read_drawn_board(std::string_view text, ReadOptions options) {
  if (auto heeded = take_remarks(text, options); !heeded) return tl::unexpected(heeded.error());
  const GridShape shape = shape_for(options);
  Lines rows = rows_in(text, shape);
  Grid grid = grid_of(rows, shape);
  const auto fits = [&](const auto& row) { return std::ssize(row) == shape.length; };
  const auto is_long = [&](const auto& row) { return std::ssize(row) > shape.length; };
  const auto has_digit = [](std::string_view row) { return has_any(row, digits); };
  for (const bool at_front : {true, false}) {
    const Lines bare = without_labels(rows, at_front);
    if (bare == rows || (rows.size() == 1 && shape.lists > 1)) continue;
    // Before a blank cell a label takes that cell's place, and shows only by being the one number.
    Grid bare_grid = grid_of(bare, shape);
    const bool only_labels_count = rows.size() > 1 && std::ranges::none_of(bare, has_digit) &&
                                   std::ranges::all_of(bare_grid, fits);
    if (!only_labels_count && std::ranges::none_of(grid, is_long)) continue;
    rows = bare;
    grid = std::move(bare_grid);
  }

  if (has_several_boards(text, grid, shape)) {
    return fail(ErrorCode::bad_notation, "there are several boards; give one");
  }
  auto position = read_grid(grid, options);
  const bool has_blanks = has_only(text, "xo/ \t\r\n") && has_any(trimmed(text), " \t");
  if (position || position.error().code != ErrorCode::wrong_size) return position;
  if (has_blanks) {
    return fail(ErrorCode::bad_notation,
                "spaces do not show where the empty cells are; write . for an empty cell");
  }
  if (has(text, "(") && has(text, ",") && has_any(text, digits)) {
    return fail(ErrorCode::bad_notation,
                fmt::format("{} seems to give stones with their coordinates; oxo does not read "
                            "that form, so name the cells, as in b2 a1",
                            quote(trimmed(text))));
  }
  return position;
}

}  // namespace oxo::readers
