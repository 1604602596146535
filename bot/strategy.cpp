#include "bot/strategy.hpp"

#include <algorithm>

namespace oxo::bot {
namespace {

// What `move` is proved to throw away. A loss weighs more than a missed win, even counted twice.
int regret(const Analysis& analysis, Move move) {
  const auto entry = std::ranges::find(analysis.moves, move, &MoveEvaluation::move);
  const Value best = analysis.evaluation.value;
  const Value value = entry->evaluation.value;
  if (value == Value::loss) return best == Value::loss ? 0 : 3;
  return best == Value::win && value != Value::win ? 1 : 0;
}

}  // namespace

Result<Move> Strategy::choose(std::span<const Position> turns) {
  const Position& likelier = turns.front();
  return solver_.move(likelier, level_, limits_, random_.next()).map([&](const Choice& choice) {
    if (turns.size() == 1 || likelier.stones() == 0 || level_ < Level::perfect) {
      return choice.move;
    }
    const Analysis as_x = solver_.analyze(likelier, limits_);
    const Analysis as_o = solver_.analyze(turns.back(), limits_);
    // X counts twice, because it starts in most apps.
    return std::ranges::min(likelier.moves(), {}, [&](Move move) {
      return std::pair(2 * regret(as_x, move) + regret(as_o, move), move != choice.move);
    });
  });
}

}  // namespace oxo::bot
