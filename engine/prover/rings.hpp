#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/prover/matching.hpp"

namespace oxo::prover {

/// Runs that cross in a cycle need one cell less than their pairs would. docs/proofs.md says why.
///
/// Each run of a ring keeps one *link*, a cell that it shares with a neighbour. All but one also
/// have a cell of their own. That one has the ring's *token* instead: one of the defender's stones,
/// which the matching treats as a cell that only this ring's runs can take.
template <class W>
class Rings {
 public:
  using Cells = typename W::Cells;

  explicit Rings(Matching<W>& matching)
      : matching_(matching), members_(matching.runs.size()), tree_(matching.runs.size()) {}

  void clear(const Cells& defenders_stones) {
    unused_tokens_ = defenders_stones;
    tokens_ = links_ = {};
    runs_ = {};
  }

  const Cells& tokens() const { return tokens_; }
  const Cells& links() const { return links_; }
  bool has(int run) const { return runs_.has(run); }

  /// The cells that `run` needs on its lines.
  Cells set_of(int run) const {
    const Cells& pair = matching_.runs[run].pair;
    return has(run) ? (pair - tokens_) | members_[run].links : pair;
  }

  /// Closes a ring for each cell that the filled matching lacks. Requires a token for each. If
  /// there are too few cycles it closes none, and returns false.
  bool close_for_needy() {
    for (const int run : matching_.needy) {
      while (!matching_.runs[run].pair.several()) {
        if (close(run)) continue;
        open_all();
        return false;
      }
    }
    return true;
  }

  /// The cells of the ring with this `token`, from end to end.
  std::vector<int> cells_of(int token) const {
    const int first = matching_.owners[token];
    std::vector<int> cells{members_[first].link};
    for (int run = members_[first].next; run != first; run = members_[run].next) {
      cells.push_back((matching_.runs[run].pair - links_).first());
      cells.push_back(members_[run].link);
    }
    return cells;
  }

 private:
  struct Member {
    Cells links;
    int link;  ///< The one that it shares with the `next` run.
    int next;
  };

  /// The run `from` could use a `cell` that another has.
  struct Edge {
    int from;
    int cell;
    int depth;
  };

  /// Gives `root` one more cell by closing a ring among the runs that it competes with.
  bool close(int root) {
    const std::optional<Edge> edge = shortest_cycle(root);
    if (!edge) return false;
    const int token = unused_tokens_.first();
    unused_tokens_.remove(token);
    tokens_.add(token);

    const int last = matching_.owners[edge->cell];
    link(edge->from, edge->cell, last, token);
    for (int left = edge->from, right = last; left != right;) {
      if (tree_[left].depth > tree_[right].depth) {
        link(tree_[left].from, tree_[left].cell, left, token);
        left = tree_[left].from;
      } else {
        link(right, tree_[right].cell, tree_[right].from, token);
        right = tree_[right].from;
      }
    }
    for (int run = last; run != root; run = tree_[run].from) {
      matching_.runs[run].pair.remove(tree_[run].cell);
      matching_.give(tree_[run].from, tree_[run].cell);
    }
    matching_.give(last, token);
    return true;
  }

  void open_all() {
    for (const int number : runs_) {
      auto& run = matching_.runs[number];
      run.common -= tokens_;
      run.pair -= tokens_;
      if (!run.pair.several()) matching_.needy.add(number);
    }
    clear(unused_tokens_ | tokens_);
  }

  /// Searches breadth first. A run that is reached a second time, by its other cell, closes a cycle
  /// with the two paths that lead to it. A short cycle leaves more runs for other rings.
  std::optional<Edge> shortest_cycle(int root) {
    int longest = Cells::capacity - 1;
    std::array<std::int16_t, Cells::capacity + 1> queue;
    int size = 0;
    queue[size++] = static_cast<std::int16_t>(root);
    tree_[root].depth = 0;
    auto visited = Matching<W>::Runs::of(root);
    Cells seen = links_;
    std::optional<Edge> best;
    for (int head = 0; head < size && longest >= 3; ++head) {
      const int run = queue[head];
      const Cells others = matching_.runs[run].common - seen - matching_.runs[run].pair;
      seen |= others;
      for (const int cell : others) {
        const Edge edge{run, cell, tree_[run].depth + 1};
        const int owner = matching_.owners[cell];
        if (!visited.has(owner)) {
          visited.add(owner);
          tree_[owner] = edge;
          queue[size++] = static_cast<std::int16_t>(owner);
        } else if (const int length = cycle_length(run, owner); length <= longest) {
          longest = length - 1;
          best = edge;
        }
      }
    }
    return best;
  }

  /// More than any cycle has if it would pass through a ring.
  int cycle_length(int left, int right) const {
    for (int length = 1; !has(left) && !has(right); ++length) {
      if (left == right) return length;
      int& deeper = tree_[left].depth > tree_[right].depth ? left : right;
      deeper = tree_[deeper].from;
    }
    return Cells::capacity;
  }

  void link(int from, int cell, int to, int token) {
    for (const int run : {from, to}) {
      if (!has(run)) members_[run].links = {};
      runs_.add(run);
      members_[run].links.add(cell);
      matching_.runs[run].common.add(token);
    }
    members_[from].link = cell;
    members_[from].next = to;
    links_.add(cell);
  }

  Matching<W>& matching_;
  Cells unused_tokens_;
  Cells tokens_;
  Cells links_;
  typename Matching<W>::Runs runs_;
  std::vector<Member> members_;
  std::vector<Edge> tree_;  ///< For each run, how the search reached it.
};

}  // namespace oxo::prover
