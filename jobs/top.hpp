#pragma once

// The top of a concluded plan's tree: the claims that lead from those of the jobs to the root.

#include <vector>

#include "jobs/round.hpp"

namespace oxo::jobs {

/// Whether the side to move reaches a score of 0, or of 1.
struct TopClaim {
  Position position;
  int score;
  bool is_reached;
};

/// The claims that show the root's value. A draw needs two, but not on the empty board: that the
/// starter cannot win there says as much of the opponent.
std::vector<TopClaim> conclusions_of(const Position& root, const Round& round);

/// What a claim that no job proves rests on: one good move, or else all moves.
std::vector<TopClaim> premises_of(const TopClaim& claim, const Round& round);

/// Each claim once, about a canonical position, after its premises. A job's claim has none.
std::vector<TopClaim> top_of(const Position& root, const Results& results, const Round& round);

}  // namespace oxo::jobs
