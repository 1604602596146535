#pragma once

#include <vector>

#include "coach/review.hpp"

namespace oxo::coach {

/// A move beside the heuristic search's best, both seen to the same depth.
struct Comparison {
  Move best;
  Chances chances;
  std::vector<Move> line;  ///< The play that it expects after the move.
};

Comparison compare_with_best(Searcher& searcher, const Position& position, Move move,
                             Budget& budget);

/// Whether that is more than the estimates' noise. `to` is the move's proved value.
bool is_real_fall(Chances chances, Value to);

/// Those of a review's unproved plies at which, by estimate, a side lost much of its chances. They
/// have no reasons yet.
std::vector<Mistake> likely_mistakes(Searcher& searcher, const Match& match, const Review& review,
                                     search::Budget& budget);

}  // namespace oxo::coach
