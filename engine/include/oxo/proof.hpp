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

/// The least and the most that perfect play can give the side to move.
struct ValueRange {
  Value least = Value::loss;
  Value most = Value::win;

  /// Unknown unless the two agree.
  Value value() const { return least == most ? least : Value::unknown; }
  bool operator==(const ValueRange&) const = default;
};

/// What a valid proof shows. That of a ledger's job may show only a bound, and no value.
struct Theorem {
  Position position;
  Value value;
  std::size_t steps;
  ValueRange range;
};

/// Checks a proof without trusting the solver. An error names the place and what is wrong there.
/// Takes time in proportion to `proof`, and at most twice its size in memory beside it.
Result<Theorem> verify_proof(std::span<const std::byte> proof,
                             const std::atomic<bool>* cancel = nullptr);

}  // namespace oxo
