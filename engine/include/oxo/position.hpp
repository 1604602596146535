#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <oxo/game.hpp>
#include <oxo/result.hpp>
#include <span>
#include <vector>

namespace oxo {

/// A board and the side to move. A value: playing a move makes another Position.
class Position {
 public:
  /// The empty board.
  explicit Position(Game game = {}, Side first = Side::x) : game_(game), turn_(first) {}

  /// The position with these stones, one entry a cell in Game::index order. Without a `turn` it
  /// is derived, and is X's if either side could have begun. Refuses a board that no game could
  /// produce, and a turn that the counts or a winning line contradict. With a `turn`, the discs
  /// need not have an order in which they could have been played.
  static Result<Position> from_board(Game game, std::span<const std::optional<Side>> board,
                                     std::optional<Side> turn = {});

  const Game& game() const { return game_; }

  /// On a won board, the loser.
  Side turn() const { return turn_; }
  int stones() const { return stones_; }
  int empty_cells() const { return game_.cells() - stones_; }

  /// The stone on a cell, if any. There is none outside the board.
  std::optional<Side> at(Cell cell) const;

  /// In renju a game is also drawn when every empty cell is forbidden to the side to move.
  bool is_over() const { return won_ || empty_cells() == 0 || is_stalemate_; }
  std::optional<Side> winner() const;

  /// The cells of every line that won the game.
  std::vector<Cell> winning_cells() const;

  /// The legal moves: in reading order, or under gravity from the left. None once the game is over.
  std::vector<Move> moves() const;
  bool is_legal(Move move) const;

  /// The position after `move`, which must be legal.
  [[nodiscard]] Position play(Move move) const;

  bool operator==(const Position&) const = default;

 private:
  // For oxo's own parts.
  friend Position canonical(const Position& position);
  friend Result<Position> position_by_counts(Game, std::span<const std::optional<Side>>,
                                             std::optional<Side>);
  friend struct PositionBits;
  friend struct PositionHash;

  using Stones = std::bitset<Game::max_cells>;

  bool holds(Side side, Cell cell) const;
  bool is_in_line(Side side, Cell cell) const;
  void set(Side side, Cell cell, bool present);
  std::vector<Cell> cells_in_lines(Side side) const;
  bool could_have_just_won(Side side) const;
  bool has_forbidden_moves() const { return game_.renju() && turn_ == Side::x; }
  void note_stalemate();

  Game game_;
  std::array<Stones, 2> stones_of_{};
  int stones_ = 0;
  Side turn_;
  bool won_ = false;
  bool is_stalemate_ = false;
};

}  // namespace oxo
