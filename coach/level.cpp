#include "coach/level.hpp"

#include "base/random.hpp"

namespace oxo::coach {

Result<Choice> engine_move(Solver& solver, const Position& position, Level level,
                           const Limits& limits, std::uint64_t seed) {
  if (position.game() != Game{} || position.stones() > 0) {
    return solver.move(position, level, limits, seed);
  }
  const Move move = Random(seed).pick(position.moves());
  return Choice{move, solver.solve(position.play(move), limits).value == Value::draw};
}

}  // namespace oxo::coach
