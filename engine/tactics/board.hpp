#pragma once

#include <array>
#include <cstdint>
#include <oxo/internal/renju.hpp>
#include <oxo/position.hpp>
#include <vector>

#include "engine/tactics/cells.hpp"
#include "engine/tactics/patterns.hpp"

namespace oxo::tactics {

inline constexpr int no_cell = Game::max_cells;

/// A board that keeps, move by move, what a stone of either side would make on each empty cell.
/// Cells are Game::index numbers. It does not notice a win: a search stops at the threat of one.
class Board {
 public:
  explicit Board(Game game);
  explicit Board(const Position& position);

  const Game& game() const { return game_; }
  const Patterns& patterns() const { return patterns_; }
  Side turn() const { return turn_; }
  bool is_full() const { return std::ssize(played_) == game_.cells(); }

  /// For the side to move.
  bool is_playable(int cell) const;

  /// In renju, the cells that are forbidden to X. It threatens nothing there.
  const Bits& forbidden() const { return forbidden_; }
  const Bits& stones(Side side) const { return stones_[index(side)]; }
  const Bits& empty_cells() const { return empty_; }

  /// Identifies the position, but not exactly: good for guesses only.
  std::uint64_t hash() const { return hash_; }

  /// Puts a position of its game on an empty board.
  void set_up(const Position& position);

  /// Adds a stone of `side` for good, and leaves the turn as it is.
  void place(int cell, Side side);

  void play(int cell);
  void undo();
  void pass();

  /// Both sides' patterns at an empty cell, by direction, as Patterns::at gives them.
  const std::array<std::uint32_t, 4>& patterns_at(int cell) const { return cell_patterns_[cell]; }

  /// The cells whose patterns a stone on `cell` can change, and that cell.
  const Bits& star(int cell) const { return stars_[cell].changed; }

  /// The empty cells that lie less than k from a stone, along a line.
  Bits near_stones() const { return near_stones_ & empty_; }

  Threats threats_at(int cell, Side side) const { return threats_[index(side)][cell]; }

  /// All that `side` could make with one move. Under gravity only fives count, since there the
  /// whole game is whether a threat can be played.
  Threats threats(Side side) const { return any_threats_[index(side)]; }

  /// The playable cells where `side` would make one of `wanted`.
  Cells cells_with(Side side, Threats wanted) const;

  /// While the opponent can fork, the only moves that may not lose: the mover's own fours, and
  /// those that stand in the way of every fork.
  Cells fork_defences() const;

 private:
  struct Place {
    std::uint8_t line;
    std::uint8_t along;
  };
  struct Change {
    std::uint16_t cell;
    std::uint16_t direction;
    std::uint32_t patterns;
    std::uint32_t shapes;
  };
  struct Star {
    Bits near;
    Bits changed;  // One further, where a row can be too long.
  };
  struct Played {
    int cell;
    int first_change;
    std::array<Threats, 2> any_threats;
    Bits near_stones;
  };

  static int index(Side side) { return static_cast<int>(side); }
  Shape shape_at(int cell, Side side, int direction) const;
  void lay_out(int direction);
  void toggle(int cell, Side side);
  void refresh(int cell, int direction, Line line, int along);
  void set_shapes(int cell, std::uint32_t shapes);
  void gather_threats();
  void find_forbidden(int placed, Side side);
  void set_forbidden(const Bits& cells);

  Game game_;
  Patterns patterns_;
  const ThreatTable* threat_table_ = &threat_table();
  Side turn_ = Side::x;
  std::uint64_t hash_ = 0;
  std::array<Bits, 2> stones_;
  Bits empty_;
  Bits near_stones_;

  std::array<int, 4> strides_{};
  std::array<std::array<Place, 4>, Game::max_cells> places_{};
  std::vector<Line> lines_;
  std::vector<Star> stars_;

  // A taken cell keeps its patterns and shapes, which are right again once its stone is undone.
  std::array<std::array<std::uint32_t, 4>, Game::max_cells> cell_patterns_{};
  std::array<std::uint32_t, Game::max_cells> shapes_{};  // X's four, and from bit 16 O's.
  std::array<std::array<Threats, Game::max_cells>, 2> threats_{};
  std::array<Threats, 2> any_threats_{};

  std::vector<Played> played_;
  std::vector<Change> changes_;
  int change_count_ = 0;

  renju::Referee referee_;
  Bits forbidden_;
  std::vector<Bits> earlier_forbidden_;
};

}  // namespace oxo::tactics
