#pragma once

// The second half of reading a board: from its cells' symbols, however they were laid out, to
// stones.

#include <oxo/record.hpp>
#include <string>
#include <vector>

namespace oxo::readers {

/// Rows from the top, or under Notation::by_column columns from the left, or one list of all cells.
using Grid = std::vector<std::vector<std::string>>;

/// How many lists a Grid has, and how long each is.
struct GridShape {
  int lists;
  int length;
};
GridShape shape_for(const ReadOptions& options);

Result<Position> read_grid(Grid grid, const ReadOptions& options);

/// Whether the stones were read, though the turn may be open.
bool is_board(const Result<Position>& reading);

/// The position that `symbols` show, which are in reading order.
Result<Position> read_symbols(const std::vector<std::string>& symbols, const ReadOptions& options);

/// Whether `word` can stand for a stone or an empty cell.
bool is_symbol(std::string_view word);

/// Refuses the first symbol that is neither a stone, an empty cell nor a number.
Result<void> check_symbols(const Grid& grid);

}  // namespace oxo::readers
