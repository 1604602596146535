#pragma once

#include <Oxo/connect4/Board.h>

#include <array>
#include <cstdint>
#include <oxo/solver.hpp>
#include <set>
#include <vector>

#include "compiler/connect4/walk.hpp"

namespace oxo::compiler::connect4 {

using Oxo::connect4::Board;
using Oxo::connect4::Columns;

/// The same for a position and its mirror image.
using Key = std::array<Columns, 2 * Oxo::connect4::HEIGHT>;
Key key_of(const Board& board);

/// Chooses the moves to store. Any winning move would do, but a careless choice multiplies the
/// table. A good one is cheap to prove, and leaves few replies that the chip cannot answer alone.
class MoveChooser {
 public:
  MoveChooser(Solver& solver, const Limits& limits) : solver_(solver), limits_(limits) {}

  /// The move as the chip's Board has it, which may be mirrored.
  Result<Columns> choose(Stones stones);

 private:
  struct Candidate {
    Columns move;
    Stones after;
    Value left = Value::unknown;  ///< For the opponent.
    std::uint64_t nodes = 0;      ///< What it took to find that out.
  };

  std::vector<Candidate> candidates_in(Stones stones);
  Result<std::vector<Candidate>> cheapest_wins(Stones stones);
  void try_to_prove(Candidate& candidate, std::uint64_t nodes);
  std::set<Key> new_entries(Stones stones) const;

  Solver& solver_;
  const Limits& limits_;

  // These have no book and start afresh each time, so that their nodes measure a proof.
  Solver small_solver_ = Solver::create({.memory_bytes = 1 << 20, .use_book = false}).value();
  Solver large_solver_ = Solver::create({.memory_bytes = 32 << 20, .use_book = false}).value();

  std::set<Key> planned_;  ///< What the moves chosen so far will add to the table.
};

}  // namespace oxo::compiler::connect4
