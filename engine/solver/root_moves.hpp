#pragma once

#include <optional>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <span>
#include <vector>

#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// What has been proved about each move of one unfinished position.
///
/// The moves are searched in rounds with a growing node cap, so that one hard move cannot use up
/// the budget while easy ones wait. The table keeps what an interrupted search had found.
class RootMoves {
 public:
  /// Blocks come first, so that among equally slow losses the best is one that tries.
  RootMoves(ExactSearch& exact, const Position& position);

  /// `moves` are the legal moves, in the order in which to try them.
  RootMoves(ExactSearch& exact, const Position& position, const std::vector<Move>& moves);

  /// Proves what it can of the value of the position itself, as Solver::solve would, and draws the
  /// conclusions for the moves.
  Bounds solve_position(Budget& budget);

  /// Looks for a sequence of threats, draws the conclusions for the moves, and returns its line.
  std::vector<Move> follow_threats(Budget& budget);

  /// Settles the moves that ignore a threat, all in one search.
  void rule_out_ignored_threats(Budget& budget);

  /// Answers `window` for every move, as far as `budget` goes, or until `enough` are above it.
  void settle(Window window, Budget& budget, int enough = Game::max_cells);
  bool is_settled(Window window) const;

  /// A move that is proved to score at least `score`.
  std::optional<Move> find(int score, Budget& budget);

  /// The first such move in their order, however hard the ones before it are to rule out.
  std::optional<Move> find_first(int score, Budget& budget);

  /// The moves that are proved to score at least `score` so far, in their order.
  std::vector<Move> reaching(int score) const;

  /// The moves whose value is not proved, and of mirror images only the first.
  std::vector<Move> unproved() const;

  /// The bounds on the position's score that follow from its moves'.
  Bounds bounds() const;

  /// Kept up to date while the search runs.
  std::span<const MoveEvaluation> evaluations() const { return evaluations_; }

  /// Quick wins, then draws, then unproved moves, then slow losses.
  std::vector<MoveEvaluation> best_first() const;

 private:
  struct Branch {
    Bounds bounds;
    std::size_t twin;  // The first move that is this one's mirror image, or this one.
  };

  std::optional<Move> probe_in_rounds(Window window, Budget& budget, int enough);
  void recall_move(int score, Budget& budget);
  void probe(std::size_t index, Window window, Budget& budget);
  void narrow(std::size_t index, Bounds bounds);

  ExactSearch& exact_;
  Position position_;
  std::vector<Branch> branches_;
  std::vector<MoveEvaluation> evaluations_;
};

/// The legal moves as a person would think of them: blocks, and then the most natural.
std::vector<Move> natural_order(const Position& position);

/// Play from `position` that keeps its exact `score` for both sides, as far as `budget` goes. Among
/// equal moves it takes the first in `natural_order`, so that the loser still tries.
std::vector<Move> best_line(ExactSearch& exact, Position position, int score, Budget& budget);

}  // namespace oxo::search
