#pragma once

#include <optional>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <string_view>
#include <vector>

namespace oxo {

/// A position as it was written: a board, or the moves that lead to it.
struct Record {
  Position start;
  std::vector<Move> moves;
};

/// As parse_position, but keeps a list's moves.
Result<Record> parse_record(Game game, std::string_view text, std::optional<Side> turn = {});

/// Reads `x` or `o`.
Result<Side> parse_side(std::string_view text);

}  // namespace oxo
