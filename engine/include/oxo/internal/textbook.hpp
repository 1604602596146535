#pragma once

#include <oxo/minimax.hpp>
#include <oxo/position.hpp>
#include <vector>

namespace oxo::search {

/// k in a row as the textbook minimax sees it.
struct KInARow {
  using State = Position;
  using Move = oxo::Move;

  Side max_side = Side::x;
  int win = 10;

  /// A win that is one move away scores `win`, and each further ply costs a point.
  bool prefer_faster_wins = true;

  bool is_max_turn(const Position& position) const { return position.turn() == max_side; }
  static std::vector<Move> moves(const Position& position) { return position.moves(); }
  static Position play(const Position& position, Move move) { return position.play(move); }
  static bool is_over(const Position& position) { return position.is_over(); }

  int score(const Position& position, int depth) const {
    if (!position.winner()) return 0;
    const int size = prefer_faster_wins ? win + 1 - depth : win;
    return position.winner() == max_side ? size : -size;
  }
};

}  // namespace oxo::search
