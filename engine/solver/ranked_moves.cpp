#include <oxo/internal/heuristic.hpp>
#include <oxo/internal/probe.hpp>

#include "engine/prover/prover.hpp"

namespace oxo::search {

std::vector<Move> ranked_moves(const Position& position) {
  const Game& game = position.game();
  if (placement::supports(game)) return prover::ranked_moves(position);
  return heuristic::ranked_moves(position);
}

}  // namespace oxo::search
