#pragma once

#include <cstdint>

namespace oxo::placement {

/// What is proved of the side to move.
enum class Claim : std::uint8_t { cannot_win, loses };

/// A step of the writer, seen through a symmetry.
struct Citation {
  std::uint32_t step = 0;
  int symmetry = 0;
};

/// A claim about a position. A stone never harms its owner, so the claim is also true wherever the
/// mover has only some of these stones and the waiter has the same.
template <class Cells>
struct Lemma {
  Cells mover;
  Citation citation;
};

}  // namespace oxo::placement
