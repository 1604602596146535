#pragma once

// A recording of the textbook minimax at work, which can be replayed to any step.

#include <cstdint>
#include <optional>
#include <oxo/internal/textbook.hpp>
#include <oxo/minimax.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <vector>

namespace oxo::coach {

struct TreeOptions {
  bool alpha_beta = false;
  bool prefer_faster_wins = false;
  std::optional<int> depth_limit;

  bool operator==(const TreeOptions&) const = default;
};

/// Whether the tree down to the end of every game is small enough to record.
bool fits_whole(const Position& position);

/// The greatest depth limit at which the tree is quick to record.
int deepest_limit(const Position& position);

/// None where the tree fits whole.
std::optional<int> usual_limit(const Position& position);

/// The lines that hold no stone of the opponent of `side`.
int open_lines(const Position& position, Side side);

/// The side to move at the root is MAX.
class Tree {
 public:
  using Search = Minimax<search::KInARow>;

  /// Nodes are numbered as the search enters them, so a subtree is a run of numbers.
  struct Node {
    int parent;
    int branch;  ///< Which of its parent's moves leads to it.
    int first_step;
    int last_step = 0;
    int end = 0;  ///< One past its last descendant.

    /// The limits of the value that a search without cuts would have found.
    int lower = 0;
    int upper = 0;
    bool has_estimate = false;  ///< The depth limit was reached here or below.
    int cut_moves = 0;          ///< The moves that alpha-beta skipped here and below.
  };

  /// What the search did at one step.
  struct TraceEntry {
    MinimaxEvent event;
    int node;
    int value;
    Search::Window window;
  };

  static constexpr int root = 0;
  static constexpr int max_cells = 64;

  /// Refuses a tree that is too large.
  static Result<Tree> record(const Position& position, const TreeOptions& options);

  /// The positions that the search visits.
  static std::int64_t count(const Position& position, const TreeOptions& options);

  const TreeOptions& options() const { return options_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  const std::vector<TraceEntry>& steps() const { return steps_; }
  int last_step() const { return nodes_[root].last_step; }

  /// What a win scores: 10, or under a depth limit 100, which no estimate comes near.
  int win_score() const;

  Position position(int node) const;
  Move move_to(int node) const;
  std::vector<int> children(int node) const;
  int value(int node) const { return steps_[nodes_[node].last_step].value; }

  /// The first child that gives `node` its value. A leaf has none.
  std::optional<int> best_child(int node) const;

  /// The node that `step` is about: the one that the search stands at, or the child that has just
  /// answered, or in the end the move that it plays.
  int subject(int step) const;

  /// The latest step of `node` itself up to `step`, which is not before its first.
  const TraceEntry& state_at(int node, int step) const;

 private:
  Tree(const Position& position, const TreeOptions& options)
      : position_(position), options_(options) {}

  int observe(int node, const Search::Step& step);
  void close(int node, const Search::Step& step);

  Position position_;
  TreeOptions options_;
  std::vector<Node> nodes_;
  std::vector<TraceEntry> steps_;
};

}  // namespace oxo::coach
