#pragma once

// The part of a recorded search that is in sight at one step.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coach/tree/tree.hpp"

namespace oxo::coach {

struct Sight {
  int step;

  /// How many levels to unfold. By default a small tree is whole, and a large one has one.
  std::optional<int> levels;

  /// By path, where the reader has chosen.
  std::map<std::string, bool> unfolded;

  /// Once the search is over, only the best line is unfolded.
  bool best_line = false;
};

enum class NodeState : std::uint8_t { waiting, open, done, cut };
std::string_view state_name(NodeState state);

struct DrawnNode {
  std::string path;  ///< The moves from the root, each after a slash.
  Position position;
  NodeState state;
  std::optional<int> index;  ///< In the recording, unless the search skips it.
  std::optional<Move> move;
  std::string value;  ///< As far as it is known, or is given.
  bool is_best = false;
  bool is_foldable = false;
  bool is_unfolded = false;
  std::vector<DrawnNode> children;
};

/// The boards in a picture or an exercise: two levels of tic-tac-toe just fit.
inline constexpr int usual_boards = 100;

DrawnNode drawing(const Tree& tree, const Sight& sight);

/// The most levels that show no more than `boards` without pruning, and at least one. It is
/// Tree::max_cells if the whole tree does.
int levels_within(const Position& position, const TreeOptions& options, int boards);

}  // namespace oxo::coach
