#pragma once

#include <memory>

#include "engine/heuristic/gomoku_weights.hpp"
#include "engine/heuristic/network.hpp"

namespace oxo::heuristic {

inline constexpr int gomoku_k = 5;

/// From the file of gomoku's weights, or of renju's. Null if it holds others.
std::unique_ptr<Network> read_gomoku_network(std::span<const std::byte> file);

}  // namespace oxo::heuristic
