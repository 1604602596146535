#pragma once

// Renju's forbidden moves, by the rules of the Renju International Federation. Unless it makes
// five, Black may not make an overline, two fours or two threes with one move.

#include <array>
#include <cstdint>
#include <optional>
#include <oxo/position.hpp>
#include <span>
#include <string>
#include <vector>

namespace oxo::renju {

enum class Foul : std::uint8_t { none, overline, double_four, double_three };

/// A board on which it judges Black's moves, whoever's turn it is.
class Referee {
 public:
  explicit Referee(Game game);
  explicit Referee(const Position& position);

  /// `stones` are in Game::index order.
  Referee(Game game, std::span<const std::optional<Side>> stones);

  void set(Cell cell, std::optional<Side> stone);

  /// `cell` is empty.
  Foul foul_at(Cell cell) { return foul_at(index_of(cell), nullptr); }
  bool forbids(Cell cell) { return foul_at(cell) != Foul::none; }

  /// The overline, the fives that the fours would become, or the straight fours that the threes
  /// would. Each goes from end to end.
  std::vector<std::vector<Cell>> lines_of_foul(Cell cell);

  /// How long a row of Black's a stone on `cell` would be in, along `direction`.
  int length_at(Cell cell, Cell direction) const;

 private:
  enum Content : std::uint8_t { blocked, empty, black };
  struct Run;
  using Lines = std::vector<std::vector<Cell>>;

  static constexpr int stride = Game::max_side + 1;  // With a blocked border all round.
  static int index_of(Cell cell) { return (cell.row + 1) * stride + cell.column + 1; }

  Run run_through(int index, int step) const;
  std::optional<Run> five_by(int index, int step) const;
  std::optional<Run> straight_four_by(int index, int step) const;
  Foul foul_at(int index, Lines* lines);
  Foul foul_of_stone(int index, Lines* lines);

  std::array<Content, stride*(stride + 1) + 1> cells_{};
};

/// The empty cells that are forbidden to the side to move, in reading order. None unless that is
/// Black, in a game of renju that is not won.
std::vector<Cell> forbidden_cells(const Position& position);

/// Why a move is forbidden, and the lines that show it.
struct Refusal {
  std::string reason;  ///< `two open threes, on f8-i8 and h7-h10`
  std::vector<std::vector<Cell>> lines;
};

/// Nothing unless `cell` is empty, and forbidden to the side to move.
std::optional<Refusal> refusal_of(const Position& position, Cell cell);

}  // namespace oxo::renju
