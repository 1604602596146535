#pragma once

#include <cstdint>
#include <oxo/solver.hpp>
#include <span>

#include "base/random.hpp"

namespace oxo::bot {

/// Chooses the bot's moves.
class Strategy {
 public:
  Strategy(Solver& solver, Level level, Limits limits, std::uint64_t seed)
      : solver_(solver), level_(level), limits_(std::move(limits)), random_(seed) {}

  /// A move for one position or, where the bot cannot tell its side yet, for the same board with X
  /// and with O to move.
  Result<Move> choose(std::span<const Position> turns);

  bool is_cancelled() const { return limits_.cancel != nullptr && *limits_.cancel; }

 private:
  Solver& solver_;
  Level level_;
  Limits limits_;
  Random random_;
};

}  // namespace oxo::bot
