#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/prover/matching.hpp"

namespace oxo::prover {

/// A matching that is stuck has found a set of cells that too many runs need. This splits a run,
/// joins two or moves their border, so that they need fewer of those cells.
template <class W>
class Recut {
 public:
  /// False if no change helps.
  static bool relieve(Matching<W>& matching) {
    Recut recut(matching);
    recut.try_all();
    if (recut.merit_ > 0) recut.apply();
    return recut.merit_ > 0;
  }

 private:
  using Cells = typename W::Cells;

  explicit Recut(Matching<W>& matching) : matching_(matching) {}

  void try_all() {
    const auto& runs = matching_.runs;
    const Cells uncrowded = matching_.empty - matching_.crowded;

    // Few runs can gain, and which is unpredictable. So they are first listed without a branch.
    struct Candidate {
      std::int16_t run;
      bool is_alone;  ///< Or else with the next run.
    };
    std::array<Candidate, 2 * W::Lines::capacity + 1> candidates;
    int count = 0;
    int before = 0;
    Cells end;  // The last line of the run before.
    int is_before_stuck = 0;
    for (const int run : matching_.starts) {
      const int is_stuck = int{matching_.stuck.has(run)};
      const Cells& start = matching_.board.cells_of(run);
      candidates[count] = {static_cast<std::int16_t>(before), false};
      count += int{(end & start).several()} & (is_stuck | is_before_stuck);
      end = matching_.board.cells_of(runs[run].last);
      // Its two halves need fewer crowded cells only if they have three others.
      const Cells room = (start | end) & uncrowded;
      candidates[count] = {static_cast<std::int16_t>(run), true};
      count += is_stuck & int{room.without_first().several()};
      before = run;
      is_before_stuck = is_stuck;
    }

    for (const auto [run, is_alone] : std::span(candidates).first(count)) {
      if (is_alone) {
        try_cuts(run, runs[run].last, 2);
        continue;
      }
      const auto& next = runs[runs[run].last + 1];
      const int need = need_of(runs[run].common) + need_of(next.common);
      try_cuts(run, next.last, need);
      try_joining(run, next.last, need);
    }
  }

  int need_of(const Cells& common) const {
    return 2 - Matching<W>::up_to_two(common - matching_.crowded);
  }
  int free_in(const Cells& common) const { return Matching<W>::up_to_two(common & matching_.free); }

  void try_joining(int first, int last, int need) {
    const Cells common = matching_.common_to(first, last);
    const int relief = need - need_of(common);
    if (relief > 0 && common.several()) offer(first, last + 1, last, relief + 4);
  }

  void try_cuts(int first, int last, int need) {
    for (int middle = first + 1; middle <= last; ++middle) {
      const Cells left = matching_.common_to(first, middle - 1);
      const Cells right = matching_.common_to(middle, last);
      const int relief = need - need_of(left) - need_of(right);
      if (relief <= 0 || !left.several() || !right.several()) continue;
      offer(first, middle, last, relief + 2 * (free_in(left) + free_in(right)));
    }
  }

  void offer(int first, int middle, int last, int merit) {
    if (merit <= merit_) return;
    first_ = first;
    middle_ = middle;
    last_ = last;
    merit_ = merit;
  }

  void apply() {
    const int second = matching_.runs[first_].last + 1;
    release(first_);
    if (second <= last_) release(second);
    start_run(first_, middle_ - 1);
    if (middle_ <= last_) start_run(middle_, last_);
  }

  void release(int run) {
    matching_.free |= matching_.runs[run].pair;
    matching_.starts.remove(run);
    matching_.needy.remove(run);
  }

  void start_run(int first, int last) {
    matching_.runs[first] = {matching_.common_to(first, last), {}, last};
    matching_.starts.add(first);
    matching_.needy.add(first);
  }

  Matching<W>& matching_;

  // The best change so far: the lines `first_` to `last_` as two runs, of which the second starts
  // at `middle_`, or as one.
  int first_ = 0;
  int middle_ = 0;
  int last_ = 0;
  int merit_ = 0;
};

}  // namespace oxo::prover
