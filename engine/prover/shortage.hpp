#pragma once

#include <array>

#include "engine/prover/matching.hpp"

namespace oxo::prover {

/// Where a position falls short of a pairing, which is where the defender's move is needed.
template <class W>
struct Shortage {
  using Cells = typename W::Cells;

  /// How many of some sets hold each cell, up to `Most`.
  template <int Most>
  class Tally {
   public:
    void add(const Cells& cells) {
      for (int times = Most - 1; times > 0; --times) over_[times] |= over_[times - 1] & cells;
      over_[0] |= cells;
    }

    const Cells& more_than(int times) const { return over_[times]; }

    int operator[](int cell) const {
      int times = 0;
      for (const Cells& cells : over_) times += int{cells.has(cell)};
      return times;
    }

   private:
    std::array<Cells, Most> over_{};
  };

  /// Of a matching that has been filled.
  explicit Shortage(const Matching<W>& matching)
      : lack(matching.lack),
        stuck_runs(matching.stuck.count()),
        crowded(matching.crowded),
        spare(matching.free) {
    for (const int number : matching.stuck) {
      const auto& run = matching.runs[number];
      ends_stuck.add(run.common);
      ends_narrow.add(run.common.count() == 2 ? run.common : Cells());
      shortens_stuck.add(matching.span_of(number) - run.common);
    }
    const auto others = matching.starts - matching.stuck;
    // Two passes find nearly all the cells that a chain of substitutes can free.
    for (int pass = 0; pass < 2; ++pass) {
      for (const int number : others) {
        const auto& run = matching.runs[number];
        const bool is_loose = run.common.meets(spare);
        spare |= run.pair.only_if(is_loose);
        if (pass == 0) continue;
        ends_loose.add(run.common.only_if(is_loose));
        ends_tight.add(run.common.only_if(!is_loose));
      }
    }
  }

  /// A guess at what would still be lacking with the defender on `cell`.
  int lack_after(int cell) const { return lack - 2 * ends_stuck[cell] - shortens_stuck[cell]; }

  int lack;
  int stuck_runs;
  Cells crowded;
  Cells spare;

  // The runs that a stone on a cell would end or shorten. A narrow run is stuck, with only two
  // common cells. Of those that are not stuck, a loose one could give up a cell.
  Tally<3> ends_stuck;
  Tally<2> ends_narrow;
  Tally<2> shortens_stuck;
  Tally<3> ends_tight;
  Tally<3> ends_loose;
};

}  // namespace oxo::prover
