#pragma once

#include <algorithm>
#include <vector>

#include "engine/prover/board.hpp"

namespace oxo::prover {

/// Live lines that follow each other along a track, from the run's own number to `last`. They can
/// share a pair of the empty cells that are `common` to them.
template <class Cells>
struct Run {
  Cells common;
  Cells pair;
  int last;
};

/// Some lines as runs.
template <class W>
struct Cut {
  explicit Cut(const Board<W>& board) : at(board.lines().count()) {}

  typename W::Lines starts;
  std::vector<Run<typename W::Cells>> at;  ///< By the number of the first line.
};

/// Makes the first cut of the live lines. A search asks about one position after another that
/// differ in a few stones, so it follows the pairs that last held each line.
template <class W>
class Cutter {
 public:
  using Cells = typename W::Cells;
  using Lines = typename W::Lines;

  explicit Cutter(const Board<W>& board)
      : board_(board), last_pairs_(board.lines().count()), tracks_(board.game().cells()) {
    Lines track;
    Cells cells;
    for (int line = 0, count = board.lines().count(); line < count; ++line) {
      track.add(line);
      cells |= board.cells_of(line);
      if (line + 1 < count && (board.cells_of(line) & board.cells_of(line + 1)).several()) continue;
      for (const int cell : cells) tracks_[cell] |= track;
      track = {};
      cells = {};
    }
  }

  void clear() { std::ranges::fill(last_pairs_, Cells()); }
  void remember(int line, const Cells& pair) { last_pairs_[line] = pair; }

  /// All the lines whose runs a stone on `cell` can change.
  const Lines& tracks_through(int cell) const { return tracks_[cell]; }

  /// Makes as few runs as possible, but keeps lines apart whose last pairs still stand. The choices
  /// in the loop are unpredictable, so they are not branches.
  void cut(const Lines& live, const Cells& empty, Cut<W>& runs) const {
    Cells common;
    Cells pair;
    Lines starts;
    bool has_pair = false;
    int run = 0;
    for (const int line : live) {
      const Cells& cells = board_.cells_of(line);
      const Cells own = last_pairs_[line] & empty;
      const bool has_own = own.several();
      const bool fits = pair.within(cells);
      const bool shares = (common & cells).several();
      const bool joins = shares && (fits || !has_own || !has_pair);
      const bool keeps = joins && has_pair;
      run = joins ? run : line;
      common = (common | empty.only_if(!joins)) & cells;
      pair = pair.only_if(keeps) | own.only_if(!keeps);
      has_pair = keeps || has_own;
      runs.at[run] = {common, pair, line};
      starts.add(run);
    }
    runs.starts = starts;
  }

 private:
  const Board<W>& board_;
  std::vector<Cells> last_pairs_;
  std::vector<Lines> tracks_;
};

}  // namespace oxo::prover
