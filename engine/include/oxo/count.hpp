#pragma once

#include <cstddef>
#include <cstdint>
#include <oxo/game.hpp>
#include <oxo/limits.hpp>
#include <oxo/result.hpp>
#include <string>
#include <vector>

namespace oxo {

/// How many positions and games there are, with X starting.
struct PositionCounts {
  std::vector<std::uint64_t> positions;  ///< By ply.
  std::vector<std::uint64_t> distinct;   ///< By ply, counting mirror images as one.
  std::string games;                     ///< Those that end within the counted plies, in decimal.
  bool complete = false;                 ///< Every game does.
};

/// Counts up to ply `plies`, or as far as `limits` allow. Refuses to pass `memory_bytes`.
Result<PositionCounts> count_positions(Game game, int plies, std::size_t memory_bytes,
                                       const Limits& limits = {});

}  // namespace oxo
