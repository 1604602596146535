#pragma once

// Between the C structs and the engine's types. What comes from C is checked, and may end the call.

#include <oxo.h>

#include <cstdint>
#include <optional>
#include <oxo/internal/turn.hpp>
#include <oxo/solver.hpp>
#include <span>
#include <string>

namespace oxo::api {

/// The index of a cell in oxo_position::cells.
constexpr int reading_index(Game game, Cell cell) {
  return game.index({cell.column, game.rows() - 1 - cell.row});
}

std::optional<Side> side_from_c(std::int32_t side);
Result<Position> board_from_c(Game game, std::span<const std::int8_t> cells,
                              const TurnClues& clues);
Record record_from_c(const char* game, const char* text, const char* notation, std::int32_t turn);
Position from_c(const oxo_position* position);
SolverOptions from_c(const oxo_options* options);

/// Only the time and the nodes. With neither, the operation has its usual time.
Limits from_c(const oxo_limits* limits);

/// Asks the caller's `should_stop`, if there is one.
bool should_stop(const oxo_limits* limits, std::uint64_t done);

std::int32_t to_c(std::optional<Side> side);
oxo_position to_c(const Position& position);
oxo_move to_c(Game game, Move move);
oxo_evaluation to_c(Evaluation evaluation);

/// With a zero at the end.
void copy_text(const std::string& text, std::span<char> target);

}  // namespace oxo::api
