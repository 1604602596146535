#pragma once

// How a search's budget is divided where the exact methods may not finish.

#include <oxo/internal/budget.hpp>
#include <oxo/internal/score.hpp>
#include <vector>

namespace oxo::search {

/// Whether threats are nearly all that can be proved here, as in gomoku.
bool is_beyond_solving(const Position& position);

/// The share of a budget for the exact methods, before the heuristic search has the rest.
double exact_share(const Position& position);

/// A proved end of the game by threats, for either side.
struct ThreatSequence {
  std::vector<Move> line;  ///< Against the defence that lasts longest. Empty if none was found.
  Bounds bounds = any_score;
};

/// Looks only in a position that `is_beyond_solving`, and takes at most half of `budget`.
ThreatSequence find_threat_sequence(const Position& position, Budget& budget);

}  // namespace oxo::search
