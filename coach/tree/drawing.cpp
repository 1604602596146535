#include "coach/tree/drawing.hpp"

#include <algorithm>
#include <array>
#include <oxo/notation.hpp>

#include "coach/tree/words.hpp"

namespace oxo::coach {
namespace {

class Drawer {
 public:
  Drawer(const Tree& tree, const Sight& sight) : tree_(tree), sight_(sight) {
    constexpr int small_tree = 45;
    const int fitting = levels_within(tree.position(Tree::root), tree.options(), small_tree);
    levels_ = sight.levels.value_or(fitting == Tree::max_cells ? fitting : 1);
  }

  DrawnNode node(int index, const std::string& path) const {
    const Tree::Node& self = tree_.nodes()[index];
    const bool is_done = self.last_step <= sight_.step;
    const bool is_open = self.first_step <= sight_.step && !is_done;
    const bool is_leaf = self.end == index + 1;
    DrawnNode drawn{path, tree_.position(index), NodeState::waiting, index};
    if (is_open) drawn.state = NodeState::open;
    if (is_done) {
      drawn.state = NodeState::done;
      drawn.value = value_text(tree_, index);
    }
    // Until its first child has answered, a node has only an infinite stand-in for a value.
    if (is_open && !is_leaf && sight_.step > tree_.nodes()[index + 1].last_step) {
      drawn.value = score_text(tree_.state_at(index, sight_.step).value);
    }
    // The node that the step is about is never folded away.
    const bool stays_unfolded = is_open || index == Tree::root;
    drawn.is_foldable = !stays_unfolded && !is_leaf;
    drawn.is_unfolded = stays_unfolded || is_unfolded(index, path);
    if (drawn.is_unfolded && !is_leaf) add_children(drawn, index);
    return drawn;
  }

 private:
  bool is_on_best_line(int index) const {
    for (; index != Tree::root; index = tree_.nodes()[index].parent) {
      if (tree_.best_child(tree_.nodes()[index].parent) != index) return false;
    }
    return true;
  }

  bool is_unfolded(int index, const std::string& path) const {
    const bool is_over = sight_.step == tree_.nodes()[Tree::root].last_step;
    if (sight_.best_line && is_over) return is_on_best_line(index);
    if (const auto chosen = sight_.unfolded.find(path); chosen != sight_.unfolded.end()) {
      return chosen->second;
    }
    // A finished search shows its best line down to the leaf that its guess rests on.
    return std::ranges::count(path, '/') < levels_ ||
           (!sight_.levels && is_over && tree_.nodes()[index].has_estimate &&
            is_on_best_line(index));
  }

  void add_children(DrawnNode& parent, int index) const {
    const std::vector<int> visited = tree_.children(index);
    const int last_step = tree_.nodes()[index].last_step;
    // A cut is the step before the last.
    const NodeState skipped = sight_.step >= last_step - 1 ? NodeState::cut : NodeState::waiting;
    for (const Move move : parent.position.moves()) {
      const std::size_t branch = parent.children.size();
      const std::string path = std::string(parent.path).append("/").append(to_string(move));
      DrawnNode child = branch < visited.size()
                            ? node(visited[branch], path)
                            : DrawnNode{path, parent.position.play(move), skipped};
      child.move = move;
      child.is_best = sight_.step >= last_step && tree_.best_child(index) == child.index;
      parent.children.push_back(std::move(child));
    }
  }

  const Tree& tree_;
  const Sight& sight_;
  int levels_;
};

}  // namespace

std::string_view state_name(NodeState state) {
  constexpr std::array names{"waiting", "open", "done", "cut"};
  return names[static_cast<int>(state)];
}

DrawnNode drawing(const Tree& tree, const Sight& sight) {
  return Drawer(tree, sight).node(Tree::root, "");
}

int levels_within(const Position& position, const TreeOptions& options, int boards) {
  std::vector<Position> level{position};
  --boards;
  for (int depth = 0; !level.empty() && depth != options.depth_limit; ++depth) {
    std::vector<Position> next;
    for (const Position& above : level) {
      for (const Move move : above.moves()) next.push_back(above.play(move));
    }
    boards -= static_cast<int>(next.size());
    if (boards < 0) return std::max(depth, 1);
    level = std::move(next);
  }
  return Tree::max_cells;
}

}  // namespace oxo::coach
