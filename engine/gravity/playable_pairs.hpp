#pragma once

#include "engine/core/bitboard.hpp"

namespace oxo::gravity {

/// Pairs of playable cells, where a move on one is answered on the other (Allis's baseinverse).
template <int N>
class PlayablePairs {
  using Cells = Bitboard<N>;

 public:
  /// Whether the latest pair lies on `line`, or else a new one among its `candidates` does.
  OXO_INLINE bool stop(const Cells& line, const Cells& candidates) {
    if ((line & latest_).several()) return true;
    const Cells free = (line & candidates) - cells_;
    if (!free.several()) return false;
    latest_ = free.only_last() | (free - free.only_last()).only_last();
    cells_ |= latest_;
    return true;
  }

  const Cells& cells() const { return cells_; }

 private:
  Cells cells_;
  Cells latest_;
};

}  // namespace oxo::gravity
