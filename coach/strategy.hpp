#pragma once

// Strategies that need no search: their owner answers each move with its partner in a pair.

#include <array>
#include <optional>
#include <oxo/position.hpp>
#include <span>
#include <vector>

namespace oxo::coach {

using Pair = std::array<Cell, 2>;

/// With it, the side that has just moved lets the other complete no line.
struct Strategy {
  /// Under gravity, most are a cell and the one above it. The others are both playable.
  std::vector<Pair> pairs;

  /// A line whose empty cells only the owner can get, if there is one. Then the strategy wins.
  std::vector<Cell> winning_line;
};

/// A pairing or, under gravity, a follow-up. It may miss one, but what it finds holds.
std::optional<Strategy> find_strategy(const Position& position);

/// The owner's move in an unfinished game: a win, the partner of the opponent's move, or else any.
Move reply_by_pairs(const Position& position, std::span<const Pair> pairs);

}  // namespace oxo::coach
