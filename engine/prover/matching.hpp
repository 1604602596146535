#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/prover/cut.hpp"

namespace oxo::prover {

/// Each run needs two of its common cells. For a given cut that is a bipartite matching.
template <class W>
struct Matching {
  using Cells = typename W::Cells;
  using Runs = typename W::Lines;

  explicit Matching(const Board<W>& of_board) : board(of_board), runs(board.lines().count()) {}

  /// Lines along one track are intervals, so the two ends of a run decide what is common to it.
  Cells common_to(int first, int last) const {
    return board.cells_of(first) & board.cells_of(last) & empty;
  }

  /// All the cells of a run's lines.
  Cells span_of(int run) const { return board.cells_of(run) | board.cells_of(runs[run].last); }

  /// Begins with the runs at the `numbers`, which `run_at` gives. Each keeps what it can of its
  /// pair. Returns the empty cells on their lines, less two for each run.
  int start(const Cells& empty_cells, const Runs& numbers, const auto& run_at) {
    Cells left = empty_cells;
    Cells usable;
    needy = {};
    for (const int number : numbers) {
      const Run<Cells>& given = run_at(number);
      const Cells kept = given.pair & given.common & left;
      runs[number] = {given.common, kept, given.last};
      left -= kept;
      usable |= span_of(number);
      if (kept.several()) {
        owners[kept.first()] = owners[kept.without_first().first()] = number;
      } else {
        needy.add(number);
        if (kept.any()) owners[kept.first()] = number;
      }
    }
    empty = empty_cells;
    free = left;
    starts = numbers;
    return (usable & empty).count() - 2 * starts.count();
  }

  /// Gives the runs as many cells as it can, and says whether each has its pair.
  bool fill() {
    crowded = {};
    stuck_count_ = 0;
    lack = 0;
    for (const int run : needy) {
      int missing = 2 - up_to_two(runs[run].pair);
      while (missing > 0 && take_cell(run)) --missing;
      lack += missing;
      if (missing == 0) needy.remove(run);
    }
    stuck = {};
    for (int i = 0; i < stuck_count_; ++i) stuck.add(reached_[i].run);
    return lack == 0;
  }

  void give(int run, int cell) {
    runs[run].pair.add(cell);
    owners[cell] = static_cast<std::int16_t>(run);
  }

  static int up_to_two(const Cells& cells) { return cells.any() + cells.several(); }

  const Board<W>& board;
  Cells empty;
  Cells free;
  std::vector<Run<Cells>> runs;  ///< Each at the number of its first line.
  Runs starts;
  Runs needy;
  int lack = 0;   ///< The cells that the needy runs could not get.
  Runs stuck;     ///< Those runs, and all that compete with them
  Cells crowded;  ///< for these cells.
  std::array<std::int16_t, Cells::capacity> owners{};

 private:
  /// A run, and the cell of its pair that another wants.
  struct Reached {
    std::int16_t run;
    std::int16_t cell;
  };

  /// Gives `root` one more cell along an augmenting path. If there is none, the cells that the runs
  /// on those paths could use are crowded. The loop has no branch but its ends.
  bool take_cell(int root) {
    int count = stuck_count_;
    Cells seen = crowded;
    Cells wanted;
    Reached at{static_cast<std::int16_t>(root), 0};
    for (;;) {
      const Run<Cells>& run = runs[at.run];
      reached_[count++] = at;
      if (run.common.meets(free)) break;
      wanted = (wanted | (run.common - seen)) - run.pair;
      seen |= run.common;
      if (wanted.none()) {
        crowded = seen;
        stuck_count_ = count;
        return false;
      }
      const int cell = wanted.first();
      at = {owners[cell], static_cast<std::int16_t>(cell)};
    }
    const int cell = (runs[at.run].common & free).first();
    free.remove(cell);
    give(at.run, cell);
    while (at.run != root) {
      int earlier = stuck_count_;
      while (!runs[reached_[earlier].run].common.has(at.cell)) ++earlier;
      runs[at.run].pair.remove(at.cell);
      give(reached_[earlier].run, at.cell);
      at = reached_[earlier];
    }
    return true;
  }

  std::array<Reached, Runs::capacity + Cells::capacity> reached_{};  ///< The stuck ones first.
  int stuck_count_ = 0;
};

}  // namespace oxo::prover
