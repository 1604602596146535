#pragma once

// The proof checker. It shares only the rules with the solver. docs/proofs.md has the format
// and the argument for each rule.

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <span>
#include <string>
#include <tl/expected.hpp>

namespace oxo::verify {

/// What a valid proof shows.
struct Theorem {
  Position position;
  Value value;
  std::size_t steps;
};

struct Rejection {
  /// Whether the file is not in the format at all, rather than a proof that is false.
  bool malformed;

  /// The place, and what is wrong there.
  std::string message;
};

/// Takes time in proportion to the file, and at most twice its size in memory beside it. Setting
/// `cancel` ends it with a rejection.
tl::expected<Theorem, Rejection> check(std::span<const std::byte> file,
                                       const std::atomic<bool>* cancel = nullptr);

}  // namespace oxo::verify
