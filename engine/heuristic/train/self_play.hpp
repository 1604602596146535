#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "engine/heuristic/network.hpp"

namespace oxo::heuristic {

/// A position with what a search made of it. It is plain data, and is stored as it lies in memory.
struct Sample {
  CellSet mover;
  CellSet other;
  float score;             ///< The mover's expected score.
  std::int16_t best_cell;  ///< `no_cell` where every move loses.
  std::uint8_t side;       ///< Of the square board.
  std::uint8_t is_exact;
};

/// At least `count` samples from games that the search plays against itself at `nodes` a move.
/// With no `weights` it counts rows.
std::vector<Sample> self_play(const Weights* weights, int count, int nodes, Random& random);

}  // namespace oxo::heuristic
