#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <oxo/position.hpp>
#include <oxo/result.hpp>

// Connect Four's rules and the walk over every game. They share no code with the chip's player, so
// that a mistake there cannot hide here.
namespace oxo::compiler::connect4 {

Game game();

/// The stones of the side to move and of the other: a bit for each cell, in reading order.
struct Stones {
  std::uint64_t mine = 0;
  std::uint64_t theirs = 0;

  auto operator<=>(const Stones&) const = default;

  /// The cell that a disc in `column` falls to, unless the column is full.
  std::optional<int> landing(int column) const;

  Stones after(int cell) const { return {theirs, mine | std::uint64_t{1} << cell}; }

  /// Whether the last move made four in a row.
  bool is_lost() const;
};

/// The engine's position for stones that a game can reach.
Position position_of(Stones stones);

/// Gives the chip's cell in a position, or an error that ends the walk.
using ChipMove = std::function<Result<int>(Stones)>;

/// Plays the chip, which is to move in `start`, against every reply to the end of every game. It
/// assumes no symmetry and asks no solver. Returns the number of positions that the chip faced, or
/// names a game that it did not win.
Result<std::size_t> walk(const ChipMove& chip_move, Stones start = {});

}  // namespace oxo::compiler::connect4
