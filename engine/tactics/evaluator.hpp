#pragma once

#include <bit>
#include <cstdint>
#include <memory>

#include "engine/tactics/board.hpp"

namespace oxo::tactics {

/// Values and priors are logits, in units of which this many make 1.
inline constexpr int logit = 200;
inline constexpr int max_evaluation = 30 * logit;

/// About `logit` times the logarithm to base 2, in integers so that every platform agrees.
constexpr int scaled_log(unsigned number) {
  const int whole = static_cast<int>(std::bit_width(number)) - 1;
  return logit * (whole - 1) + static_cast<int>((number * logit) >> whole);
}

struct RatedCell {
  std::int32_t prior;  ///< How likely it is to be the best move. Only differences matter.
  std::int32_t cell;
};
using RatedCells = CellList<RatedCell>;

/// Equal moves keep their order. Inserting is the quickest way with so few, and the least code.
inline RatedCells best_first(RatedCells moves) {
  for (int sorted = 1; sorted < moves.size(); ++sorted) {
    for (int at = sorted; at > 0 && moves[at].prior > moves[at - 1].prior; --at) {
      std::swap(moves[at], moves[at - 1]);
    }
  }
  return moves;
}

/// The static evaluation and move priors of one Board.
class Evaluator {
 public:
  Evaluator() = default;
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  virtual ~Evaluator() = default;

  /// The mover's prospects, within `max_evaluation`.
  virtual int value() = 0;

  virtual RatedCells rate(const Cells& cells) = 0;

  /// The moves that are worth searching. There is one unless the board is full.
  virtual Cells candidates() = 0;
};

/// As `sensible_moves`, but forbidden ones too.
inline Cells wanted_moves(const Board& board, Evaluator& evaluator) {
  const Side mover = board.turn();
  const Side other = opponent(mover);
  if ((board.threats(mover) & threat::five) != 0) return board.cells_with(mover, threat::five);
  if ((board.threats(other) & threat::five) != 0) return board.cells_with(other, threat::five);
  if ((board.threats(other) & threat::fork) == 0) return evaluator.candidates();
  const Cells defences = board.fork_defences();
  return defences.empty() ? board.cells_with(other, threat::fork) : defences;
}

/// The moves that deserve a search: a win, the forced replies to a threat, or else all candidates.
/// If those are all forbidden, it is all the others.
inline Cells sensible_moves(const Board& board, Evaluator& evaluator) {
  Cells cells = wanted_moves(board, evaluator);
  if (board.game().renju() && board.turn() == Side::x) [[unlikely]] {
    cells.keep_if([&](int cell) { return board.is_playable(cell); });
    if (!cells.empty()) return cells;
    for (const int cell : board.empty_cells() ^ board.forbidden()) cells.push_back(cell);
  }
  return cells;
}

using MakeEvaluator = std::unique_ptr<Evaluator> (*)(const Board& board);

/// For any game: counts the rows that each side could still fill.
std::unique_ptr<Evaluator> make_row_counter(const Board& board);

/// The legal moves, best first by the row counter.
std::vector<Move> ranked_moves(const Position& position);

}  // namespace oxo::tactics
