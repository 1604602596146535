#pragma once

#include <cstdint>
#include <oxo/internal/proof_format.hpp>

namespace oxo::prover {

using proof_format::Claim;

/// A step of the writer, seen through a symmetry.
struct Citation {
  std::uint64_t step : 61 = 0;
  std::uint64_t symmetry : 3 = 0;
};

/// A claim about a position. A stone never harms its owner, so the claim is also true wherever the
/// mover has only some of these stones and the waiter has the same.
template <class Cells>
struct Lemma {
  Cells mover;
  Citation citation;
};

}  // namespace oxo::prover
