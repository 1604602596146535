#include "compiler/connect4/strategy.hpp"

#include <Oxo/connect4/WinSearch.h>

#include <algorithm>
#include <map>
#include <vector>

#include "compiler/connect4/move_chooser.hpp"
#include "compiler/connect4/proof.hpp"

namespace oxo::compiler::connect4 {
namespace {

class TableMaker {
 public:
  TableMaker(Solver& solver, const CompileLimits& limits)
      : chooser_(solver, limits.search), limits_(limits) {}

  Result<CompiledStrategy> run(Stones start) {
    return walk([this](Stones stones) { return chip_move(stones); }, start)
        .and_then([this](std::size_t) { return MoveTable::encode(stored_); })
        .and_then([&](const MoveTable& table) {
          positions_ = 0;
          return prove(table.for_chip(), start, [this] { return count_position(); })
              .map([&](const Proof& proof) {
                return CompiledStrategy{table, stored_.size(), proof.positions};
              });
        });
  }

 private:
  static constexpr std::size_t positions_between_checkpoints = 4096;

  Result<int> chip_move(Stones stones) {
    const Board board(stones.mine, stones.theirs);
    return count_position()
        .and_then([&] { return search_or_store(board, stones); })
        .map([&](Columns move) -> int { return board.cellOf(move); });
  }

  Result<Columns> search_or_store(const Board& board, Stones stones) {
    const Columns found = Oxo::connect4::WinSearch(board).winningMove();
    if (found != 0) return found;
    if (moves_.contains(key_of(board))) return moves_.at(key_of(board));

    const std::size_t most_bytes = std::min(limits_.bytes, MoveTable::most_bytes);
    if (MoveTable::bytes_for(stored_.size() + 1) > most_bytes) {
      return too_large(game(), most_bytes, positions_);
    }
    return chooser_.choose(stones).and_then([&](Columns move) {
      moves_.emplace(key_of(board), move);
      stored_.push_back({board, move});
      return checkpoint().map([move] { return move; });
    });
  }

  Result<void> count_position() {
    return ++positions_ % positions_between_checkpoints == 0 ? checkpoint() : Result<void>{};
  }

  Result<void> checkpoint() const {
    return limits_.checkpoint ? limits_.checkpoint({positions_, stored_.size()}) : Result<void>{};
  }

  MoveChooser chooser_;
  const CompileLimits& limits_;
  std::map<Key, Columns> moves_;
  std::vector<StoredMove> stored_;
  std::size_t positions_ = 0;
};

}  // namespace

Result<CompiledStrategy> compile_strategy(Solver& solver, const CompileLimits& limits,
                                          Stones start) {
  return TableMaker(solver, limits).run(start);
}

}  // namespace oxo::compiler::connect4
