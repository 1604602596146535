#pragma once

// What a player sees on a board without searching.

#include <optional>
#include <oxo/position.hpp>
#include <vector>

namespace oxo {

/// A board on which either side may place a stone at any time, to ask what that would threaten.
class ThreatBoard {
 public:
  explicit ThreatBoard(const Position& position);

  [[nodiscard]] ThreatBoard with(Side side, Cell cell) const;

  /// Empty, and under gravity on the floor or on a stone.
  bool is_playable(Cell cell) const;
  std::vector<Cell> playable_cells() const;

  /// By renju's rule. `cell` is empty.
  bool is_forbidden(Side side, Cell cell) const;

  /// The row that a stone of `side` on `cell` would win with, from end to end, or no cells.
  std::vector<Cell> line_won(Side side, Cell cell) const;
  bool wins(Side side, Cell cell) const { return !line_won(side, cell).empty(); }

  /// The playable cells that win for `side`.
  std::vector<Cell> threats(Side side) const;

 private:
  std::optional<Side> at(Cell cell) const;

  Game game_;
  std::vector<std::optional<Side>> stones_;
};

/// `moves`, with those that take a cell on which the opponent would win put first.
std::vector<Move> blocks_first(const Position& position, std::vector<Move> moves);

/// The legal moves by how much they build the mover's lines and spoil the opponent's. Whether a
/// move wins or blocks plays no part. The levels are tuned to this order.
std::vector<Move> most_natural_first(const Position& position);

}  // namespace oxo
