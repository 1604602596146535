#pragma once

// Lines of k cells, found by shifting. Each function takes one set of cells or several in Lanes,
// and has a short form for k = 4.

#include "engine/gravity/shape.hpp"

namespace oxo::gravity {

/// The first cell of each line that lies within `cells` and runs along `step`.
template <class Cells>
OXO_INLINE constexpr Cells line_starts(const Cells& cells, int step, int k) {
  if (k == 4) {
    const Cells pairs = cells & (cells >> step);
    return pairs & (pairs >> 2 * step);
  }
  Cells starts = cells;
  for (int length = 1; length < k; ++length) starts = cells & (starts >> step);
  return starts;
}

/// All the cells of the lines that begin at `starts`.
template <class Cells>
OXO_INLINE constexpr Cells lines_from(const Cells& starts, int step, int k) {
  if (k == 4) {
    const Cells pairs = starts | (starts << step);
    return pairs | (pairs << 2 * step);
  }
  Cells cells = starts;
  for (int length = 1; length < k; ++length) cells = starts | (cells << step);
  return cells;
}

/// The first cell of each line within `cells` that is not upright.
template <int N, class Cells>
OXO_INLINE constexpr Cells sideways_starts(const Shape<N>& shape, const Cells& cells) {
  const auto [along, rising, falling] = shape.sideways_steps();
  return line_starts(cells, along, shape.k) | line_starts(cells, rising, shape.k) |
         line_starts(cells, falling, shape.k);
}

/// The bits, on the board or off it, that would complete four of `stones` along `step`.
template <class Cells>
OXO_INLINE constexpr Cells gaps_in_fours(const Cells& stones, int step) {
  const Cells before = stones << step;
  const Cells after = stones >> step;
  return (before & (before << step) & (after | (before << 2 * step))) |
         (after & (after >> step) & (before | (after >> 2 * step)));
}

/// Those of `empty` that would complete a line of `stones` along `step`.
template <class Cells>
OXO_INLINE constexpr Cells gaps_in_lines(const Cells& stones, const Cells& empty, int step, int k) {
  Cells whole = stones;   // Starts of runs with no gap so far,
  Cells one_gap = empty;  // and with exactly one.
  for (int length = 1; length < k; ++length) {
    one_gap = (stones & (one_gap >> step)) | (empty & (whole >> step));
    whole = stones & (whole >> step);
  }
  return lines_from(one_gap, step, k) & empty;
}

/// Those of `empty` on which one more of `stones` would win.
template <int N, class Cells>
OXO_INLINE constexpr Cells threats_of(const Shape<N>& shape, const Cells& stones,
                                      const Cells& empty) {
  const auto [along, rising, falling] = shape.sideways_steps();
  if (shape.k == 4) {
    const Cells upright = (stones << 1) & (stones << 2) & (stones << 3);
    return empty & (upright | gaps_in_fours(stones, along) | gaps_in_fours(stones, rising) |
                    gaps_in_fours(stones, falling));
  }
  Cells threats;
  for (const int step : {1, along, rising, falling}) {
    threats |= gaps_in_lines(stones, empty, step, shape.k);
  }
  return threats;
}

}  // namespace oxo::gravity
