#pragma once

#include <oxo/game.hpp>
#include <vector>

namespace oxo {

/// What a heuristic search makes of a move that is not proved. It may be wrong.
struct Estimate {
  Move move;

  /// The points that the side playing it can expect, with 1 for a win and a half for a draw. It is
  /// never quite 0 or 1.
  double score = 0.5;

  /// The play that the search expects, from this move on.
  std::vector<Move> line;

  bool operator==(const Estimate&) const = default;
};

}  // namespace oxo
