#pragma once

#include "coach/explain.hpp"

namespace oxo::coach {

/// What is said of a move where no strategy is found. In small endgames there mostly is one.
inline Reason reason_without_strategy(Searcher& searcher, const Position& position, Move move,
                                      Budget& budget) {
  const search::Bounds bounds = searcher.score(position.play(move), budget);
  std::vector<Move> line = searcher.line(position.play(move), bounds, budget);
  line.insert(line.begin(), move);
  return reason_for(position, line, search::evaluation_of(-bounds, position));
}

}  // namespace oxo::coach
