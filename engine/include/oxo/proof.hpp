#pragma once

#include <atomic>
#include <cstddef>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <span>
#include <vector>

namespace oxo {

/// From Solver::prove. If its limits end first, the value is unknown and there are no bytes.
struct Proof {
  Value value = Value::unknown;
  std::vector<std::byte> bytes;
};

/// What a valid proof shows.
struct Theorem {
  Position position;
  Value value;
  std::size_t steps;
};

/// Checks a proof without trusting the solver. An error names the place and what is wrong there.
/// Takes time in proportion to `proof`, and at most twice its size in memory beside it.
Result<Theorem> verify_proof(std::span<const std::byte> proof,
                             const std::atomic<bool>* cancel = nullptr);

}  // namespace oxo
