#include "engine/heuristic/fours.hpp"

namespace oxo::heuristic {
namespace {

// In renju White's plain four wins too, if its block is forbidden.
Threats useful_fours(const Board& board) {
  const bool may_trap =
      board.game().renju() && board.turn() == Side::o && static_cast<bool>(board.forbidden());
  return may_trap ? threat::four : threat::linked_four;
}

int continue_fours(Board& board, int last, search::Meter& meter) {
  const Side attacker = board.turn();
  const Threats own = board.threats(attacker);
  const Threats other = board.threats(opponent(attacker));
  Cells fours;
  if ((other & threat::five) != 0) {
    fours = board.cells_with(opponent(attacker), threat::five);
    const Threats made = board.threats_at(fours[0], attacker);
    if (fours.size() > 1 || (made & threat::four) == 0) return 0;
    if ((made & threat::fork) != 0) return 3;
  } else {
    if ((own & threat::fork) != 0) return 3;
    // The block could save the defender only by making a four.
    const bool may_be_false = board.game().renju() && attacker == Side::x;
    if ((own & threat::four_three) != 0 && (other & threat::four) == 0 && !may_be_false) return 5;
    const Threats useful = useful_fours(board);
    if ((own & useful) == 0) return 0;
    for (const int cell : board.cells_with(attacker, useful)) {
      if (last == no_cell || board.star(last).has(cell)) fours.push_back(cell);
    }
  }
  for (const int cell : fours) {
    if (!meter.tick()) break;
    board.play(cell);
    const int block = board.cells_with(attacker, threat::five)[0];
    if (!board.is_playable(block)) {
      board.undo();
      return 3;
    }
    board.play(block);
    const int plies = continue_fours(board, cell, meter);
    board.undo();
    board.undo();
    if (plies > 0) return plies + 2;
  }
  return 0;
}

}  // namespace

int win_by_fours(Board& board, search::Meter& meter) {
  if ((board.threats(board.turn()) & (useful_fours(board) | threat::fork)) == 0) return 0;
  return continue_fours(board, no_cell, meter);
}

}  // namespace oxo::heuristic
