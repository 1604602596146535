#pragma once

// The learned evaluation of every game with gravity.
//
//   each empty cell:  relu(sum of the rows of its input features)
//   each open column: features = relu(layer(sum of its cells) + the rows of its own input features)
//
// A Head does the rest. No weight belongs to a particular cell, so any size of rack can be judged.

#include "engine/heuristic/network.hpp"

namespace oxo::heuristic {

inline constexpr int rack_cell_width = 64;

/// A cell's weights are integers, of which this many make 1.
inline constexpr int rack_cell_unit = 256;

/// No weight of a cell is larger, so that a column's sum fits 16 bits.
inline constexpr float rack_weight_limit = 1.5F;

inline constexpr float rack_pooling_scale = 0.5F;

/// Null if `file` holds other weights.
std::unique_ptr<Network> read_rack_network(std::span<const std::byte> file);

}  // namespace oxo::heuristic
