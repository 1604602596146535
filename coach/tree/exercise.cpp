#include "coach/tree/exercise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <set>

#include "coach/tree/words.hpp"

namespace oxo::coach {
namespace {

// The sheet as a game of its own, so that the one textbook search gives the answers.
struct SheetGame {
  using State = const DrawnNode*;
  using Move = const DrawnNode*;

  const Tree& tree;
  Side max;

  bool is_max_turn(State node) const { return node->position.turn() == max; }
  static State play(State, Move child) { return child; }
  static bool is_over(State node) { return node->children.empty(); }
  int score(State node, int) const { return tree.value(*node->index); }
  static std::vector<Move> moves(State node) {
    std::vector<Move> children;
    children.reserve(node->children.size());
    for (const DrawnNode& child : node->children) children.push_back(&child);
    return children;
  }
};

using SheetSearch = Minimax<SheetGame>;

class Marker {
 public:
  Marker(const SheetGame& game, bool alpha_beta, const DrawnNode& sheet, const Answers& answers)
      : game_(game), answers_(answers), alpha_beta_(alpha_beta) {
    SheetSearch search{game, alpha_beta};
    search.observe = [this](const SheetSearch::Step& step) {
      if (step.event == MinimaxEvent::enter) arrivals_[step.state] = step.window;
      endings_[step.state] = {step.value, step.window};
    };
    search.search(&sheet);
    visit(sheet);
  }

  Marking marking() const {
    const auto right = std::ranges::count(marks_, "", &Mark::fault);
    const auto wrong = std::ssize(marks_) - right;
    if (wrong + missing_ == 0) return {marks_, "Everything is right."};
    if (marks_.empty()) return {marks_, "Nothing is filled in yet."};
    // With alpha-beta, the number that is left would tell how much is cut.
    const std::string left = alpha_beta_ ? "more" : std::to_string(missing_);
    return {marks_, fmt::format("{} right, {} wrong{}.", right, wrong,
                                missing_ > 0 ? fmt::format(", and {} to fill in", left) : "")};
  }

 private:
  struct Ending {
    int value;
    SheetSearch::Window window;
  };

  static std::string compared(SheetSearch::Window window, std::string_view relation) {
    return fmt::format("α, {}, {} β, {}", score_text(window.alpha), relation,
                       score_text(window.beta));
  }

  std::string hint(const DrawnNode& node) const {
    if (node.children.empty()) return "The game is over on this board. See who has won, and when.";
    const bool maximizing = game_.is_max_turn(&node);
    return fmt::format("{} moves here, and takes the {} of the values that it searched.",
                       maximizing ? "MAX" : "MIN", maximizing ? "highest" : "lowest");
  }

  bool is_cut(const DrawnNode& node) const {
    const auto answer = answers_.find(node.path);
    return answer != answers_.end() && !answer->second;
  }

  void visit_skipped(const DrawnNode& node, const DrawnNode& parent) {
    // A given value counts as searched once the student has answered for its parent.
    const bool is_searched = answers_.contains(node.value.empty() ? node.path : parent.path);
    if (is_cut(node)) {
      marks_.push_back({node.path});
    } else if (!is_searched) {
      ++missing_;
    } else {
      marks_.push_back(
          {node.path, fmt::format("Alpha-beta never comes here: by now {}.",
                                  compared(endings_.at(&parent).window, "has reached"))});
    }
  }

  void visit(const DrawnNode& node) {
    if (is_cut(node)) {
      marks_.push_back({node.path, fmt::format("This has to be searched: {}.",
                                               compared(arrivals_.at(&node), "is still below"))});
      return;
    }
    for (const DrawnNode& child : node.children) {
      if (arrivals_.contains(&child)) {
        visit(child);
      } else {
        visit_skipped(child, node);
      }
    }
    if (!node.value.empty()) return;
    if (const auto answer = answers_.find(node.path); answer == answers_.end()) {
      ++missing_;
    } else {
      marks_.push_back({node.path, answer->second == endings_.at(&node).value ? "" : hint(node)});
    }
  }

  const SheetGame& game_;
  const Answers& answers_;
  bool alpha_beta_;
  std::map<const DrawnNode*, SheetSearch::Window> arrivals_;
  std::map<const DrawnNode*, Ending> endings_;
  std::vector<Mark> marks_;
  int missing_ = 0;
};

void blank(DrawnNode& node) {
  node.is_best = node.is_foldable = false;
  if (!node.children.empty() || node.position.is_over()) node.value.clear();
  for (DrawnNode& child : node.children) blank(child);
}

void collect_values(const Tree& tree, const DrawnNode& node, std::set<int>& values) {
  values.insert(tree.value(*node.index));
  for (const DrawnNode& child : node.children) collect_values(tree, child, values);
}

}  // namespace

Exercise::Exercise(Tree tree, bool alpha_beta, int levels)
    : tree_(std::move(tree)),
      alpha_beta_(alpha_beta),
      sheet_(drawing(tree_, {tree_.last_step(), levels})) {
  blank(sheet_);
}

Result<Exercise> Exercise::create(const Position& position, const TreeOptions& options,
                                  std::optional<int> levels) {
  TreeOptions plain = options;
  plain.alpha_beta = false;
  return Tree::record(position, plain).map([&](Tree tree) {
    return Exercise(std::move(tree), options.alpha_beta,
                    levels.value_or(levels_within(position, plain, usual_boards)));
  });
}

std::string Exercise::task() const {
  const Side max = sheet_.position.turn();
  const int win = tree_.win_score();
  return fmt::format(
      "{} is MAX. A win for {} scores {}, a draw 0, and a win for {} {}.{} {}", name_of(max),
      name_of(max), score_text(win), name_of(opponent(max)), score_text(-win),
      tree_.options().prefer_faster_wins ? " Each move after the first takes a point off." : "",
      alpha_beta_ ? "Search from left to right, and cut as soon as α reaches β. Give each other "
                    "board the value that the search returns."
                  : "Give each board its value, from the bottom up.");
}

std::vector<int> Exercise::choices() const {
  std::set<int> values{-tree_.win_score(), 0, tree_.win_score()};
  collect_values(tree_, sheet_, values);
  return {values.rbegin(), values.rend()};
}

Marking Exercise::mark(const Answers& answers) const {
  const SheetGame game{tree_, sheet_.position.turn()};
  return Marker(game, alpha_beta_, sheet_, answers).marking();
}

}  // namespace oxo::coach
