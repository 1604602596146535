#pragma once

// Boards for the terminal.

#include <optional>
#include <oxo/position.hpp>
#include <oxo/solver.hpp>
#include <string>

#include "coach/reason.hpp"

namespace oxo::cli {

/// The board with its coordinates, the last move as (X), a winning line as [X] and a forbidden
/// cell as #. parse_position reads it back.
std::string draw_board(const Position& position, std::optional<Move> last = {});

/// The board with the moves that `reason` shows as X1, O2, ..., the cells that it turns on as *,
/// and its rows in brackets. The cells of a pair share a number, and in a follow-up a small letter
/// says who gets a cell. A move that was `played` in place of the first is X? or O?.
std::string draw_reason(const Position& position, const coach::Reason& reason,
                        std::optional<Move> played = {});

/// Why `move` was refused. A forbidden one is drawn with its lines.
std::string refusal_text(const Position& position, std::string_view move, const Error& error);

/// "~62%". Never 0 or 100, which would pass for a proof.
std::string estimate_text(const Estimate& estimate);

/// The board with each move's verdict or estimate in its cell, and a legend where they had to be
/// shortened.
std::string draw_verdicts(const Position& position, const Analysis& analysis);

}  // namespace oxo::cli
