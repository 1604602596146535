#pragma once

#include <oxo/internal/proof_walk.hpp>
#include <span>

#include "engine/verify/board.hpp"
#include "engine/verify/step_checker.hpp"

namespace oxo::verify {

/// One of a step's answers, and the moves that it was the first to strike off.
struct Answered {
  Cells moves;
  std::optional<int> reply;
  std::optional<std::vector<StepChecker::Pair>> pairs;
  std::vector<Ring> rings;
};

/// Is shown each checked step, and keeps the answers of the most telling one about its position.
/// The checker does not depend on it.
class Walker {
 public:
  explicit Walker(const Position& position);

  const Game& game() const { return board_.game; }
  void visit(const Claim& claim, std::span<const Answered> answers);
  const std::optional<ProofWalk>& walk() const { return walk_; }

 private:
  /// The position under one symmetry.
  struct View {
    Cells mover;
    Cells waiter;
    std::vector<Cell> original;  ///< By a cell's index in this view.
  };

  ProofAnswer answer(const View& view, int move, const Claim& claim,
                     std::span<const Answered> answers) const;

  Position position_;
  Board board_;
  std::vector<View> views_;
  std::optional<ProofWalk> walk_;
  int rank_ = -1;
};

}  // namespace oxo::verify
