#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "engine/prover/board.hpp"

namespace oxo::prover {

/// Looks for disjoint pairs of empty cells such that every live line holds a whole pair. A
/// defender who answers each move with its partner then blocks every line.
///
/// Overlapping lines can share a pair, so they are cut into runs, and each run needs two of the
/// cells that are common to its lines. For a given cut that is a bipartite matching. Where the
/// matching gets stuck it has found a set of cells that too many runs need, and the cut is changed
/// so that they need fewer of them. It may miss a pairing, but what it finds is one.
///
/// A search asks about one position after another that differ in a few stones, so each try starts
/// from the pairs that last held each line.
template <class W>
class Pairing {
 public:
  using Cells = typename W::Cells;
  using Lines = typename W::Lines;

  explicit Pairing(const Board<W>& board)
      : board_(board),
        lines_(board.lines().count()),
        runs_(lines_.size()),
        last_pairs_(lines_.size()) {}

  void clear() { std::ranges::fill(last_pairs_, Cells()); }

  /// Requires that each of the `live` lines has at least two `empty` cells.
  bool find(const Lines& live, const Cells& empty, int max_recuts) {
    empty_ = free_ = empty;
    cut_into_runs(live);
    if (is_far_off()) return false;
    for (int recuts = max_recuts; !match(); --recuts) {
      // A recut seldom finds more than one cell.
      if (lack_ > recuts || !relieve()) return false;
    }
    remember(live);
    return true;
  }

  /// Whether the last try lacked so many cells that another defending move would not help.
  bool is_far_off() const { return slack_ < -4; }

  // The rest describes the pairing that was last found.

  Cells cells() const { return empty_ - free_; }

  template <class Visit>
  void for_each_pair(Visit visit) const {
    for (const int run : starts_) visit(runs_[run].pair);
  }

  /// The cells that the pairing could do without, one at a time, because a spare cell or another
  /// such cell lies on every line that their pair does. Adds to `zone` the spares that it takes to
  /// do without the `wanted` ones, and uses those that are there already if it can.
  Cells dispensable(const Cells& spares, const Cells& wanted, Cells& zone) {
    Cells freed;
    Lines fixed = starts_;
    for (const int run : fixed) runs_[run].common = common_to(run);
    spread(spares & zone, fixed, freed);
    for (const int run : fixed) {
      const Cells options = runs_[run].common & spares;
      if (options.none() || !fixed.has(run)) continue;
      Cells more = freed;
      spread(Cells::of(options.first()), fixed, more);
      if (!wanted.meets(more - freed)) continue;
      zone.add(options.first());
      freed = more;
    }
    return freed;
  }

 private:
  /// The live lines from the run's own index to `last`.
  struct Run {
    Cells common;
    Cells pair;
    int last;
  };

  /// Lines along one track are intervals, so the two ends of a run decide what is common to it.
  Cells common_to(int first, int last) const { return lines_[first] & lines_[last] & empty_; }

  /// The cells on every line that holds the pair of `run`, its own lines or not.
  Cells common_to(int run) const {
    int first = run;
    int last = runs_[run].last;
    while (first > 0 && runs_[run].pair.within(lines_[first - 1])) --first;
    while (last + 1 < count_ && runs_[run].pair.within(lines_[last + 1])) ++last;
    return lines_[first] & lines_[last];
  }

  void spread(const Cells& spares, Lines& fixed, Cells& freed) const {
    for (bool grew = true; grew;) {
      grew = false;
      for (const int run : fixed) {
        if (!runs_[run].common.meets(spares | freed)) continue;
        freed |= runs_[run].pair;
        fixed.remove(run);
        grew = true;
      }
    }
  }

  /// Makes as few runs as possible, but keeps lines apart whose last pairs still stand.
  void cut_into_runs(const Lines& live) {
    Cells common;
    Cells pair;
    Cells usable;
    int count = 0;
    int run = 0;
    for (const int line : live) {
      const Cells& cells = board_.cells_of(line);
      assert((cells & empty_).several());
      const Cells own = last_pairs_[line] & empty_;
      const bool is_apart = own.several() && pair.several() && !pair.within(cells);
      const bool joins = (common & cells).several() && !is_apart;
      run = joins ? run : count;
      common = (joins ? common : empty_) & cells;
      pair = joins && pair.several() ? pair : own;
      runs_[run] = {common, pair, count};
      lines_[count++] = cells;
      usable |= cells;
    }
    count_ = count;
    Lines starts;
    Lines needy;
    for (run = 0; run < count; run = runs_[run].last + 1) {
      Cells& kept = runs_[run].pair &= runs_[run].common & free_;
      free_ -= kept;
      for (const int cell : kept) owners_[cell] = static_cast<std::int16_t>(run);
      starts |= Lines::of(run);
      if (!kept.several()) needy |= Lines::of(run);
    }
    starts_ = starts;
    needy_ = needy;
    slack_ = (usable & empty_).count() - 2 * starts.count();
  }

  void remember(const Lines& live) {
    int index = 0;
    int run = 0;
    for (const int line : live) {
      run = index > runs_[run].last ? index : run;
      last_pairs_[line] = runs_[run].pair;
      ++index;
    }
  }

  /// Gives the runs as many cells as it can, and says whether each has its pair.
  bool match() {
    crowded_ = {};
    stuck_ = {};
    lack_ = 0;
    for (const int run : needy_) {
      int lack = 2 - up_to_two(runs_[run].pair);
      for (; lack > 0; --lack) {
        Cells seen = crowded_;
        Lines visited = stuck_;
        if (take_cell(run, seen, visited)) continue;
        crowded_ = seen;
        stuck_ = visited;
        break;
      }
      lack_ += lack;
      if (lack == 0) needy_.remove(run);
    }
    return lack_ == 0;
  }

  /// Gives `run` one more cell along an augmenting path. If there is none, `seen` gains all the
  /// cells that the runs on those paths could use, and `visited` those runs.
  bool take_cell(int run, Cells& seen, Lines& visited) {
    const Cells common = runs_[run].common;
    if (const Cells open = common & free_; open.any()) {
      const int cell = open.first();
      free_.remove(cell);
      give(run, cell);
      return true;
    }
    const Cells others = common - seen - runs_[run].pair;
    seen |= common;
    visited.add(run);
    for (const int cell : others) {
      const int owner = owners_[cell];
      if (!take_cell(owner, seen, visited)) continue;
      runs_[owner].pair.remove(cell);
      give(run, cell);
      return true;
    }
    return false;
  }

  void give(int run, int cell) {
    runs_[run].pair.add(cell);
    owners_[cell] = static_cast<std::int16_t>(run);
  }

  /// The lines `first` to `last` as two runs, of which the second starts at `middle`, or as one.
  struct Cut {
    int first = 0;
    int middle = 0;
    int last = 0;
    int merit = 0;
  };

  /// Splits a run, joins two or moves their border, so that fewer crowded cells are needed.
  bool relieve() {
    Cut best;
    for (const int run : starts_) {
      const int next = runs_[run].last + 1;
      if (stuck_.has(run)) try_cuts(run, next - 1, 2, best);
      if (next == count_ || !(lines_[next - 1] & lines_[next]).several()) continue;
      if (!stuck_.has(run) && !stuck_.has(next)) continue;
      const int need = need_of(runs_[run].common) + need_of(runs_[next].common);
      try_cuts(run, runs_[next].last, need, best);
      try_joining(run, runs_[next].last, need, best);
    }
    if (best.merit == 0) return false;

    const int second = runs_[best.first].last + 1;
    release(best.first);
    if (second <= best.last) release(second);
    start_run(best.first, best.middle - 1);
    if (best.middle <= best.last) start_run(best.middle, best.last);
    return true;
  }

  static int up_to_two(const Cells& cells) { return cells.any() + cells.several(); }
  int need_of(const Cells& common) const { return 2 - up_to_two(common - crowded_); }

  void try_joining(int first, int last, int need, Cut& best) const {
    const Cells common = common_to(first, last);
    const int relief = need - need_of(common);
    const int merit = relief + 4;
    if (relief > 0 && common.several() && merit > best.merit) best = {first, last + 1, last, merit};
  }

  void try_cuts(int first, int last, int need, Cut& best) const {
    for (int middle = first + 1; middle <= last; ++middle) {
      const Cells left = common_to(first, middle - 1);
      const Cells right = common_to(middle, last);
      const int relief = need - need_of(left) - need_of(right);
      if (relief <= 0 || !left.several() || !right.several()) continue;
      const int merit = relief + 2 * (up_to_two(left & free_) + up_to_two(right & free_));
      if (merit > best.merit) best = {first, middle, last, merit};
    }
  }

  void release(int run) {
    free_ |= runs_[run].pair;
    starts_.remove(run);
    needy_.remove(run);
  }

  void start_run(int first, int last) {
    runs_[first] = {common_to(first, last), {}, last};
    starts_.add(first);
    needy_.add(first);
  }

  const Board<W>& board_;
  Cells empty_;
  Cells free_;
  int slack_ = 0;  ///< The empty cells on live lines, less two for each run of the first cut.
  int count_ = 0;
  std::vector<Cells> lines_;       ///< The live lines, renumbered from 0.
  std::vector<Run> runs_;          ///< Each at the number of its first line.
  std::vector<Cells> last_pairs_;  ///< By the board's numbers.
  Lines starts_;
  Lines needy_;
  int lack_ = 0;   ///< The cells that the needy runs could not get.
  Lines stuck_;    ///< Those runs, and all that compete with them
  Cells crowded_;  ///< for these cells.
  std::array<std::int16_t, Cells::capacity> owners_{};
};

}  // namespace oxo::prover
