#pragma once

#include <algorithm>

#include "engine/prover/recut.hpp"
#include "engine/prover/rings.hpp"
#include "engine/prover/shortage.hpp"

namespace oxo::prover {

/// Looks for disjoint pairs of empty cells such that every live line holds a whole pair. A
/// defender who answers each move with its partner then blocks every line. Where the cells do not
/// suffice it tries rings, and then recuts. It may miss a pairing, but what it finds is one.
template <class W>
class Pairing {
 public:
  using Cells = typename W::Cells;
  using Lines = typename W::Lines;

  explicit Pairing(const Board<W>& board)
      : board_(board), cutter_(board), before_reply_(board), near_reply_(board), matching_(board) {}
  Pairing(const Pairing&) = delete;
  Pairing& operator=(const Pairing&) = delete;

  void clear() { cutter_.clear(); }

  /// Sets the position of the next tries. A line with only one `empty` cell makes them fail,
  /// unless the reply blocks it.
  void set_position(const Lines& live, const Cells& empty) {
    live_ = live;
    empty_ = empty;
    cutter_.cut(live, empty, before_reply_);
  }

  /// With pairs alone.
  bool find(int max_recuts) {
    start();
    return complete(live_, max_recuts, {});
  }

  /// There is at most a ring for each of the defender's stones that are given as `tokens`.
  bool find_after(int reply, int max_recuts, const Cells& tokens) {
    const Lines live = live_ - board_.through(reply);
    const Lines& changed = cutter_.tracks_through(reply);
    cutter_.cut(live & changed, empty_, near_reply_);
    slack_ = matching_.start(empty_.without(reply),
                             (before_reply_.starts - changed) | near_reply_.starts,
                             [&](int run) -> const Run<Cells>& {
                               return (changed.has(run) ? near_reply_ : before_reply_).at[run];
                             });
    return complete(live, max_recuts, tokens);
  }

  /// Whether the last try lacked so many cells that another defending move would not help.
  bool is_far_off() const { return slack_ < -4 - max_rings; }

  /// Before any reply, recut or ring.
  Shortage<W> shortage() {
    start();
    matching_.fill();
    return Shortage<W>(matching_);
  }

  // The rest is about the pairing that was last found.

  Cells cells() const { return matching_.empty - matching_.free; }
  int pair_count() const { return matching_.starts.count() - rings_.links().count(); }
  const Rings<W>& rings() const { return rings_; }

  template <class Visit>
  void for_each_pair(Visit visit) const {
    for (const int run : matching_.starts) {
      if (!rings_.has(run)) visit(matching_.runs[run].pair);
    }
  }

  /// The cells that the pairing could do without, one at a time, because a spare cell or another
  /// such cell lies on every line that their set does. Adds to `zone` the spares that it takes to
  /// do without the `wanted` ones, and uses those that are there already if it can.
  Cells dispensable(const Cells& spares, const Cells& wanted, Cells& zone) {
    auto& runs = matching_.runs;
    Cells freed;
    Lines fixed = matching_.starts;
    for (const int run : fixed) {
      runs[run].common = substitutes_for(run) | (runs[run].common & rings_.tokens());
    }
    spread(spares & zone, fixed, freed);
    for (const int run : fixed) {
      const Cells options = runs[run].common & spares;
      if (options.none() || !fixed.has(run)) continue;
      Cells more = freed;
      spread(Cells::of(options.first()), fixed, more);
      if (!wanted.meets(more - freed)) continue;
      zone.add(options.first());
      freed = more;
    }
    return freed - rings_.tokens();
  }

 private:
  static constexpr int max_rings = 4;

  void start() {
    slack_ = matching_.start(empty_, before_reply_.starts,
                             [&](int run) -> const Run<Cells>& { return before_reply_.at[run]; });
  }

  bool complete(const Lines& live, int max_recuts, const Cells& tokens) {
    const int rings = std::min(tokens.count(), max_rings);
    rings_.clear(tokens);
    if (is_far_off()) return false;
    for (int recuts = max_recuts; !matching_.fill(); --recuts) {
      // A ring finds one cell, and a recut seldom more.
      if (matching_.lack > recuts + rings) return false;
      if (matching_.lack <= rings && rings_.close_for_needy()) break;
      if (recuts == 0 || !Recut<W>::relieve(matching_)) return false;
    }
    paired_ = live;
    remember();
    return true;
  }

  void remember() {
    int run = 0;
    for (const int line : paired_) {
      run = matching_.starts.has(line) ? line : run;
      const Cells& pair = matching_.runs[run].pair;
      cutter_.remember(line, pair.meets(rings_.tokens()) ? rings_.set_of(run) : pair);
    }
  }

  /// The cells on every live line that holds the set of `run`, its own lines or not.
  Cells substitutes_for(int run) const {
    const Cells set = rings_.set_of(run);
    const auto holds = [&](int line) {
      return paired_.has(line) && set.within(board_.cells_of(line));
    };
    int first = run;
    int last = matching_.runs[run].last;
    while (first > 0 && holds(first - 1)) --first;
    while (last + 1 < Lines::capacity && holds(last + 1)) ++last;
    return board_.cells_of(first) & board_.cells_of(last);
  }

  void spread(const Cells& spares, Lines& fixed, Cells& freed) const {
    for (bool grew = true; grew;) {
      grew = false;
      for (const int run : fixed) {
        if (!matching_.runs[run].common.meets(spares | freed)) continue;
        freed |= matching_.runs[run].pair - rings_.links();
        fixed.remove(run);
        grew = true;
      }
    }
  }

  const Board<W>& board_;
  Cutter<W> cutter_;
  Lines live_;
  Cells empty_;
  Cut<W> before_reply_;
  Cut<W> near_reply_;  ///< On the tracks through it.
  Matching<W> matching_;
  Rings<W> rings_{matching_};
  int slack_ = 0;  ///< The empty cells on live lines, less two for each run of the first cut.
  Lines paired_;   ///< The lines of the pairing that was last found.
};

}  // namespace oxo::prover
