#include <algorithm>

#include "engine/tactics/evaluator.hpp"

namespace oxo::tactics {
namespace {

class RowCounter final : public Evaluator {
 public:
  explicit RowCounter(const Board& board) : board_(board) {}

  int value() override {
    int sum = 0;
    for (const int cell : board_.empty_cells()) sum += weighed(cell, 5, -4);
    return std::clamp(sum / 16, -max_evaluation, max_evaluation);
  }

  RatedCells rate(const Cells& cells) override {
    RatedCells rated;
    for (const int cell : cells) rated.push_back({scaled_log(1 + weighed(cell, 5, 4)), cell});
    return rated;
  }

  Cells candidates() override {
    Cells cells;
    for (const int cell : board_.empty_cells()) {
      if (board_.is_playable(cell)) cells.push_back(cell);
    }
    return cells;
  }

 private:
  int weighed(int cell, int for_mover, int for_opponent) const {
    int x = 0;
    int o = 0;
    for (const std::uint32_t both : board_.patterns_at(cell)) {
      x += board_.patterns().weight(both & UINT16_MAX, Side::x);
      o += board_.patterns().weight(both >> 16, Side::o);
    }
    if (board_.turn() == Side::o) std::swap(x, o);
    return for_mover * x + for_opponent * o;
  }

  const Board& board_;
};

}  // namespace

std::unique_ptr<Evaluator> make_row_counter(const Board& board) {
  return std::make_unique<RowCounter>(board);
}

std::vector<Move> ranked_moves(const Position& position) {
  const Board board(position);
  const auto counter = make_row_counter(board);
  std::vector<Move> moves;
  for (const RatedCell move : best_first(counter->rate(counter->candidates()))) {
    moves.push_back(position.game().cell(move.cell));
  }
  return moves;
}

}  // namespace oxo::tactics
