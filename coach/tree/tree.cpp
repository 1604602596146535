#include "coach/tree/tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/geometry.hpp>

namespace oxo::coach {
namespace {

using Lines = std::vector<std::vector<int>>;

int win_score_with(const TreeOptions& options) { return options.depth_limit ? 100 : 10; }

int count_open(const Lines& lines, const Position& position, Side side) {
  const auto is_blocked = [&](int cell) {
    return position.at(position.game().cell(cell)) == opponent(side);
  };
  return static_cast<int>(std::ranges::count_if(
      lines, [&](const auto& line) { return std::ranges::none_of(line, is_blocked); }));
}

Tree::Search search_for(const Position& root, const TreeOptions& options) {
  const Side max = root.turn();
  const int win = win_score_with(options);
  const auto evaluate = [max, win,
                         lines = LineIndex(root.game()).cells_of](const Position& position) {
    const int lead = count_open(lines, position, max) - count_open(lines, position, opponent(max));
    return std::clamp(lead, -win / 2, win / 2);
  };
  return {
      {max, win, options.prefer_faster_wins}, options.alpha_beta, options.depth_limit, evaluate};
}

}  // namespace

bool fits_whole(const Position& position) { return position.empty_cells() <= Game{}.cells(); }

int deepest_limit(const Position& position) {
  // An estimate costs about as much as the board has cells.
  constexpr std::int64_t affordable = 1'000'000;
  const Game& game = position.game();
  std::int64_t cost = game.cells();
  for (int depth = 0; depth < position.empty_cells(); ++depth) {
    const int empty = position.empty_cells() - depth;
    cost *= game.gravity() ? std::min(empty, game.columns()) : empty;
    if (cost > affordable) return depth;
  }
  return std::max(position.empty_cells(), 1);
}

std::optional<int> usual_limit(const Position& position) {
  if (fits_whole(position)) return std::nullopt;
  return std::min(2, deepest_limit(position));
}

int open_lines(const Position& position, Side side) {
  return count_open(LineIndex(position.game()).cells_of, position, side);
}

Result<Tree> Tree::record(const Position& position, const TreeOptions& options) {
  if (position.game().cells() > max_cells) {
    return fail(fmt::format("a tree is drawn for boards of up to {} cells; choose a smaller game",
                            max_cells));
  }
  const auto& limit = options.depth_limit;
  if (limit ? *limit < 1 || *limit > deepest_limit(position) : !fits_whole(position)) {
    return fail(fmt::format("this tree needs a depth limit from 1 to {}", deepest_limit(position)));
  }
  Tree tree(position, options);
  Search search = search_for(position, options);
  int node = -1;
  search.observe = [&](const Search::Step& step) { node = tree.observe(node, step); };
  search.search(position);
  return tree;
}

std::int64_t Tree::count(const Position& position, const TreeOptions& options) {
  std::int64_t entered = 0;
  Search search = search_for(position, options);
  search.observe = [&](const auto& step) { entered += step.event == MinimaxEvent::enter ? 1 : 0; };
  search.search(position);
  return entered;
}

// Records a step that the search takes while it stands at `node`, and says where it stands next.
int Tree::observe(int node, const Search::Step& step) {
  if (step.event == MinimaxEvent::enter) {
    // Between two children the search backs up, just after the earlier child's last step.
    const bool has_elder = node >= 0 && steps_.back().event == MinimaxEvent::back_up;
    const int branch = has_elder ? nodes_[steps_.end()[-2].node].branch + 1 : 0;
    nodes_.push_back({node, branch, static_cast<int>(steps_.size())});
    node = static_cast<int>(nodes_.size()) - 1;
  }
  steps_.push_back({step.event, node, step.value, step.window});
  switch (step.event) {
    case MinimaxEvent::score:
    case MinimaxEvent::estimate:
    case MinimaxEvent::leave: close(node, step); return nodes_[node].parent;
    default: return node;
  }
}

void Tree::close(int node, const Search::Step& step) {
  Node& self = nodes_[node];
  self.last_step = static_cast<int>(steps_.size()) - 1;
  self.end = static_cast<int>(nodes_.size());
  self.has_estimate = step.event == MinimaxEvent::estimate;
  if (step.event != MinimaxEvent::leave) {
    self.lower = self.upper = step.value;
    return;
  }
  const bool maximizing = step.depth % 2 == 0;
  const auto better = [=](int a, int b) { return maximizing ? std::max(a, b) : std::min(a, b); };
  self.lower = self.upper = maximizing ? -Search::infinity : Search::infinity;
  for (int child = node + 1; child < self.end; child = nodes_[child].end) {
    self.lower = better(self.lower, nodes_[child].lower);
    self.upper = better(self.upper, nodes_[child].upper);
    self.has_estimate |= nodes_[child].has_estimate;
    self.cut_moves += nodes_[child].cut_moves;
  }
  if (steps_.end()[-2].event == MinimaxEvent::cut) {  // A move that was skipped might have won.
    (maximizing ? self.upper : self.lower) = maximizing ? win_score() : -win_score();
    self.cut_moves += static_cast<int>(step.state.moves().size() - children(node).size());
  }
}

int Tree::win_score() const { return win_score_with(options_); }

Position Tree::position(int node) const {
  if (node == root) return position_;
  const Position above = position(nodes_[node].parent);
  return above.play(above.moves()[nodes_[node].branch]);
}

Move Tree::move_to(int node) const {
  return position(nodes_[node].parent).moves()[nodes_[node].branch];
}

std::vector<int> Tree::children(int node) const {
  std::vector<int> found;
  for (int child = node + 1; child < nodes_[node].end; child = nodes_[child].end) {
    found.push_back(child);
  }
  return found;
}

std::optional<int> Tree::best_child(int node) const {
  for (const int child : children(node)) {
    if (value(child) == value(node)) return child;
  }
  return std::nullopt;
}

int Tree::subject(int step) const {
  if (steps_[step].event == MinimaxEvent::back_up) return steps_[step - 1].node;
  return step == nodes_[root].last_step ? best_child(root).value_or(root) : steps_[step].node;
}

const Tree::TraceEntry& Tree::state_at(int node, int step) const {
  int at = std::min(step, nodes_[node].last_step);
  // Skips back over the descendants' steps.
  while (steps_[at].node != node) at = nodes_[steps_[at].node].first_step - 1;
  return steps_[at];
}

}  // namespace oxo::coach
