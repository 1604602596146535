#include "match/level.hpp"

#include "base/random.hpp"

namespace oxo::match {

Result<Choice> engine_move(Solver& solver, const Position& position, Level level,
                           const Limits& limits, std::uint64_t seed) {
  if (position.game() != Game{} || position.stones() > 0) {
    return solver.move(position, level, limits, seed);
  }
  const Move move = Random(seed).pick(position.moves());
  return Choice{move, solver.solve(position.play(move), limits).value == Value::draw};
}

Result<Hint> hint(Solver& solver, const Position& position, const Limits& limits,
                  std::uint64_t seed) {
  return solver.choose(position, limits, seed).map([&](const Choice& choice) {
    if (!choice.proved) return Hint{choice.move, {}};
    return Hint{choice.move, solver.solve(position, limits)};
  });
}

}  // namespace oxo::match
