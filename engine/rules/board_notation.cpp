#include "engine/rules/board_notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo {
namespace {

using Marks = std::vector<std::optional<Side>>;

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// `---+---+---`. Without a grid's bars, a row of dashes is a row of empty cells.
bool is_rule(std::string_view line, bool in_grid) {
  return has_only(line, "-+=| ") &&
         (has(line, "+") || (in_grid && (has(line, "--") || has(line, "="))));
}

// `a b c`, or the column numbers `1 2 3`.
bool is_heading(std::string_view line) {
  const auto labels = words(line, " \t");
  for (int column = 0; column < std::ssize(labels); ++column) {
    const std::string_view label = labels[column];
    const bool is_letter = label.size() == 1 && label[0] == column_letter(column);
    if (!is_letter && parse_number(label) != column + 1) return false;
  }
  return true;
}

// The rows from the top, without a drawing's rules, headings and row numbers.
std::vector<std::string_view> rows_in(std::string_view text) {
  std::vector<std::string_view> rows;
  for (const std::string_view piece : split(text, "/\r\n")) {
    std::string_view line = trimmed(piece);
    if (is_heading(line) || is_rule(line, has(text, "|"))) continue;
    const auto label = line.find_first_not_of(digits);
    if (label != std::string_view::npos && (line[label] == ' ' || line[label] == '|')) {
      line = trimmed(line.substr(label));
    }
    rows.push_back(line);
  }
  return rows;
}

// Bars and commas part cells, and nothing between two of them is an empty cell.
Result<Marks> marks_in(std::string_view row, int row_number, int columns) {
  auto fields = split(row, "|,");
  const bool framed = row.size() > 1 && row.starts_with('|') && row.ends_with('|');
  if (framed && std::ssize(fields) != columns) fields = {fields.begin() + 1, fields.end() - 1};

  Marks marks;
  for (const std::string_view field : fields) {
    const auto before = marks.size();
    for (const char c : field) {
      if (c == 'x' || c == 'o') {
        marks.emplace_back(c == 'x' ? Side::x : Side::o);
      } else if (has(".-_b", {&c, 1})) {
        marks.emplace_back();
      } else if (!has(" \t()[]", {&c, 1})) {  // Brackets mark the last move and the winning line.
        return fail(
            ErrorCode::bad_notation,
            fmt::format("row {} has the unknown character {}; write x, o, or . for an empty cell",
                        row_number, quote({&c, 1})));
      }
    }
    if (marks.size() == before) marks.emplace_back();
  }
  return marks;
}

}  // namespace

Result<Marks> parse_board(Game game, std::string_view text) {
  const auto rows = rows_in(text);
  const auto wrong_size = [&](const std::string& found, int expected, std::string_view noun) {
    return fail(ErrorCode::wrong_size, fmt::format("{}, but the game {} has {}", found,
                                                   to_string(game), counted(expected, noun)));
  };

  Marks marks;
  for (int number = 1; number <= std::ssize(rows); ++number) {
    auto row = marks_in(rows[number - 1], number, game.columns());
    if (!row) return row;
    if (rows.size() > 1 && std::ssize(*row) != game.columns()) {
      return wrong_size(fmt::format("row {} has {}", number, counted(std::ssize(*row), "cell")),
                        game.columns(), "column");
    }
    marks.insert(marks.end(), row->begin(), row->end());
  }
  if (std::ssize(marks) != game.cells()) {
    if (rows.size() > 1) {
      return wrong_size("the board has " + counted(std::ssize(rows), "row"), game.rows(), "row");
    }
    return wrong_size("the board has " + counted(std::ssize(marks), "cell"), game.cells(), "cell");
  }

  Marks board(game.cells());
  for (int index = 0; index < game.cells(); ++index) {
    const Cell from_top = game.cell(index);
    board[game.index({from_top.column, game.rows() - 1 - from_top.row})] = marks[index];
  }
  return board;
}

}  // namespace oxo
