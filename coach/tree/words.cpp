#include "coach/tree/words.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo::coach {
namespace {

// Under a depth limit, only a score that no estimate can reach is known to come from the rules.
bool may_be_estimate(const Tree& tree, int score) {
  return tree.options().depth_limit && std::abs(score) <= tree.win_score() / 2;
}

bool is_guess(const Tree& tree, int node) {
  return tree.nodes()[node].has_estimate && may_be_estimate(tree, tree.value(node));
}

std::string assurance(const Tree& tree, std::string_view player, std::string_view way, int score) {
  if (std::abs(score) == Tree::Search::infinity) {
    return fmt::format("{} is sure of nothing yet", player);
  }
  return fmt::format("{} {} {} or {}", player,
                     may_be_estimate(tree, score) ? "expects" : "is sure of", score_text(score),
                     way);
}

class Narrator {
 public:
  Narrator(const Tree& tree, int step)
      : tree_(tree),
        index_(step),
        step_(tree.steps()[step]),
        position_(tree.position(step_.node)),
        max_(tree.position(Tree::root).turn()) {}

  std::string sentence() const {
    switch (step_.event) {
      case MinimaxEvent::enter: return entering();
      case MinimaxEvent::score: return scoring();
      case MinimaxEvent::estimate: return estimating();
      case MinimaxEvent::back_up: return backing_up();
      case MinimaxEvent::cut: return cutting();
      case MinimaxEvent::leave: break;
    }
    return step_.node == Tree::root ? concluding() : leaving();
  }

 private:
  bool maximizing() const { return position_.turn() == max_; }
  std::string_view mover() const { return maximizing() ? "MAX" : "MIN"; }
  std::string_view other() const { return maximizing() ? "MIN" : "MAX"; }
  std::string_view best() const { return maximizing() ? "highest" : "lowest"; }
  std::string value() const { return score_text(step_.value); }

  std::string entering() const {
    if (step_.node == Tree::root) {
      if (position_.is_over()) return "The game is over, so there is no move to search.";
      return fmt::format(
          "The search starts. {} is to move, and is MAX: it wants the highest value.",
          name_of(max_));
    }
    auto tries = fmt::format("{} tries {}.", other(), to_string(tree_.move_to(step_.node)));
    if (!tree_.best_child(step_.node)) return tries;
    return fmt::format("{} Now {} looks for the reply with the {} value.", tries, mover(), best());
  }

  std::string scoring() const {
    if (!position_.winner()) return "The board is full and nobody has won. A draw scores 0.";
    const auto won = fmt::format("{} has won, so this position scores {}",
                                 name_of(*position_.winner()), value());
    const int delay = tree_.win_score() - std::abs(step_.value);
    if (delay <= 0) return won + ".";
    return fmt::format("{}: a win counts {}, less {} for coming {} after the first.", won,
                       tree_.win_score(), delay, counted(delay, "move"));
  }

  std::string estimating() const {
    return fmt::format(
        "The depth limit stops the search, so it must guess. {} has {} and {} has {}: about {}.",
        name_of(max_), counted(open_lines(position_, max_), "open line"), name_of(opponent(max_)),
        open_lines(position_, opponent(max_)), value());
  }

  std::string backing_up() const {
    const int child = tree_.subject(index_);
    const auto answer = fmt::format("{} comes back as {}", to_string(tree_.move_to(child)),
                                    value_text(tree_, child));
    const int before = tree_.steps()[tree_.nodes()[child].first_step - 1].value;
    if (before != step_.value) {
      return fmt::format("{}, the {} so far, so {} keeps it.", answer, best(), mover());
    }
    return fmt::format("{}, no better for {} than the {} that it has.", answer, mover(), value());
  }

  std::string cutting() const {
    const auto skipped = std::ssize(position_.moves()) - std::ssize(tree_.children(step_.node));
    const int elsewhere = maximizing() ? step_.window.beta : step_.window.alpha;
    return fmt::format(
        "{} can get {} here, but {} {} {} elsewhere and gains nothing by allowing this position. "
        "Alpha-beta cuts the remaining {}.",
        mover(), value(), other(),
        may_be_estimate(tree_, elsewhere) ? "already expects" : "is already sure of",
        score_text(elsewhere), skipped == 1 ? "move" : counted(skipped, "move"));
  }

  std::string leaving() const {
    return fmt::format("{} is done here. The {} value that it found, {}, goes up to {}.", mover(),
                       best(), value(), other());
  }

  std::string concluding() const {
    const auto plays = fmt::format("The search is over: {} plays {}", name_of(max_),
                                   to_string(tree_.move_to(*tree_.best_child(Tree::root))));
    if (is_guess(tree_, Tree::root)) {
      return fmt::format("{}, estimated at {}. That is a guess, not a proof.", plays, value());
    }
    if (step_.value == 0) return plays + ", worth 0. With best play it is a draw.";
    return fmt::format("{}, worth {}. With best play {} wins.", plays, value(),
                       name_of(step_.value > 0 ? max_ : opponent(max_)));
  }

  const Tree& tree_;
  int index_;
  Tree::TraceEntry step_;
  Position position_;
  Side max_;
};

}  // namespace

std::string score_text(int score) {
  if (score == 0) return "0";
  const int size = std::abs(score);
  return (score > 0 ? "+" : "−") + (size == Tree::Search::infinity ? "∞" : std::to_string(size));
}

Certainty certainty(const Tree& tree, int node) {
  if (is_guess(tree, node)) return Certainty::guess;
  const Tree::Node& self = tree.nodes()[node];
  return self.lower == self.upper ? Certainty::exact : Certainty::bound;
}

std::string value_text(const Tree& tree, int node) {
  const Tree::Node& self = tree.nodes()[node];
  const int value = tree.value(node);
  std::string relation;
  if (self.lower < value) relation = "≤ ";
  if (self.upper > value) relation = "≥ ";
  return relation + (is_guess(tree, node) ? "≈ " : "") + score_text(value);
}

std::string step_text(const Tree& tree, int step) { return Narrator(tree, step).sentence(); }

std::string alpha_text(const Tree& tree, int step) {
  return assurance(tree, "MAX", "more", tree.steps()[step].window.alpha);
}

std::string beta_text(const Tree& tree, int step) {
  return assurance(tree, "MIN", "less", tree.steps()[step].window.beta);
}

}  // namespace oxo::coach
