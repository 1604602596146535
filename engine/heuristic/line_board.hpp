#pragma once

#include <array>
#include <cstdint>
#include <oxo/internal/geometry.hpp>
#include <oxo/position.hpp>
#include <vector>

namespace oxo::heuristic {

/// A board that keeps, move by move, how near each line is to completion. A line is open for a
/// side while it holds none of the other's stones, and none of its own would make it too long.
/// Cells are Game::index numbers.
class LineBoard {
 public:
  explicit LineBoard(const Position& position);

  const Game& game() const { return game_; }
  Side turn() const { return turn_; }
  bool is_full() const { return empty_cells_ == 0; }
  bool is_playable(int cell) const;

  /// Identifies the position, but not exactly: good for guesses only.
  std::uint64_t hash() const { return hash_; }

  void play(int cell);
  void undo(int cell);

  /// The open lines of `side` through `cell` that lack `missing` stones, from 1 to 3.
  int lines_at(int cell, Side side, int missing) const {
    return static_cast<int>(heat_[index(side)][cell] >> (24 + 8 * missing)) & 0xff;
  }

  /// The playable cells with at least `lines` such lines.
  std::vector<int> cells_with(Side side, int missing, int lines = 1) const;

  /// The playable cells that complete a line for `side`.
  std::vector<int> winning_cells(Side side) const { return cells_with(side, 1); }

  /// Whether `side` has a move that leaves it two winning cells: in gomoku, an open three.
  bool has_fork(Side side) const;

  /// The moves that could meet the opponent's fork: those in its way, and counter-threats.
  std::vector<int> fork_defences() const;

  /// How much a stone on `cell` would build the mover's lines and spoil the opponent's.
  int promise(int cell) const;

  /// Orders `cells` by promise and keeps the first `count`.
  std::vector<int> most_promising(std::vector<int> cells, int count) const;
  std::vector<int> playable_cells() const;

  /// The mover's open lines less the opponent's, the fuller ones weighing far more.
  int evaluation() const;

 private:
  /// For each side.
  struct Line {
    std::array<int, 2> stones{};
    std::array<int, 2> blockers{};
  };

  static int index(Side side) { return static_cast<int>(side); }
  int weight_at(int cell, Side side) const;
  void set(int cell, Side side, int change);
  void account(int number, int sign);

  Game game_;
  Side turn_;
  int empty_cells_;
  std::uint64_t hash_ = 0;
  std::vector<std::uint8_t> taken_;
  LineIndex index_;
  std::vector<Line> lines_;

  // A cell's heat is the sum over its open lines, in one word so that a line updates it with one
  // addition:   | lacking 3: 8 bits | lacking 2: 8 | lacking 1: 8 | weight: 32 |
  std::vector<std::uint64_t> heat_of_line_;  // By the stones in the line.
  std::array<std::vector<std::uint64_t>, 2> heat_;
  std::array<int, 2> weight_{};
  std::array<std::array<int, 4>, 2> lines_lacking_{};
};

}  // namespace oxo::heuristic
