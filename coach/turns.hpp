#pragma once

// Undo and redo against the engine, whose moves go with the human's that they answered.

#include <functional>

#include "coach/match.hpp"

namespace oxo::coach {

using IsHuman = std::function<bool(Side)>;

/// Takes moves back to a human's previous turn. Where there is none, it changes nothing and says
/// so.
inline bool undo_turn(Match& match, const IsHuman& is_human) {
  int ply = match.plies() - 1;
  while (ply >= 0 && !is_human(match.position_at(ply).turn())) --ply;
  if (ply < 0) return false;
  while (match.plies() > ply) match.undo();
  return true;
}

/// Plays again what was taken back: one move, and the engine's answer to it.
inline void redo_turn(Match& match, const IsHuman& is_human) {
  const Side side = match.position().turn();
  match.redo();
  if (is_human(side) && !is_human(opponent(side))) match.redo();
}

}  // namespace oxo::coach
