#pragma once

#include <array>
#include <memory>
#include <oxo/internal/budget.hpp>
#include <vector>

#include "engine/heuristic/network.hpp"
#include "engine/heuristic/table.hpp"
#include "engine/tactics/board.hpp"

namespace oxo::heuristic {

using namespace tactics;

/// A win, less the plies that it takes. The search prunes, so even that is no proof.
inline constexpr int won = 30'000;
inline constexpr int surely_won = won - 2 * Game::max_cells;

/// Depths are in eighths of a ply, so that a move can be reduced by a little.
inline constexpr int one_ply = 8;
inline constexpr int max_depth = 60 * one_ply;

/// A move with what is needed to decide how deeply to search it.
struct RankedMove {
  int cell;
  int rank;       ///< How many moves came before it.
  int shortfall;  ///< How far its prior lies below the best.
};

/// One thread's principal variation search. It spends its depth where the priors point.
class AlphaBeta {
 public:
  AlphaBeta(Board board, const Network* network, Table table, search::Meter& meter);

  Board& board() { return board_; }
  Evaluator& evaluator() { return *evaluator_; }

  /// The value of a move at `height` plies from the root: at most `alpha` if it is no better, at
  /// least `beta` if it is that good. It means nothing once the meter has stopped, unless `depth`
  /// is one ply.
  int try_move(RankedMove ranked, int depth, int height, int alpha, int beta);

  /// Whether the move is too unlikely to be searched at all, once another does not lose.
  bool is_unlikely(RankedMove ranked, int depth) const;

  /// The play that follows the latest move tried at the root, if its value was within the window.
  const std::vector<int>& line() const { return lines_[1]; }

 private:
  static constexpr int max_height = 100;

  struct Node;

  int visit(int depth, int height, int alpha, int beta);
  int answer_five(int depth, int height, int alpha, int beta);
  int leaf(int value, int height, int beta);
  int search_moves(Node& node);
  bool consider(Node& node, RankedMove ranked);
  int reduction(RankedMove ranked, int depth, bool is_principal) const;
  void extend_line(int height, int cell);
  int& history(int cell) { return history_[static_cast<int>(board_.turn())][cell]; }

  Board board_;
  std::unique_ptr<Evaluator> evaluator_;
  Table table_;
  search::Meter& meter_;
  std::array<std::array<int, Game::max_cells>, 2> history_{};
  std::array<std::vector<int>, max_height + 2> lines_;
};

}  // namespace oxo::heuristic
