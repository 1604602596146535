#pragma once

#include <Oxo/players/Strategy.h>

#include <cstdint>
#include <oxo/position.hpp>
#include <vector>

// The chip and the engine describe a board differently. These functions translate.
namespace oxo::compiler {

/// Every run of k cells, as the chip's sets. The game has at most Oxo::MOST_CELLS cells.
std::vector<Oxo::CellSet> chip_lines(Game game);

/// The cell that the chip, which counts in reading order, calls `number`.
Cell cell_of(Game game, int number);

/// The engine's position for stones that a game can reach. X is whoever started.
Position position_of(Game game, std::uint64_t mine, std::uint64_t theirs);

inline Position position_of(Game game, Oxo::Stones stones) {
  return position_of(game, stones.mine, stones.theirs);
}

/// The position after the side to move takes `cell`.
inline Oxo::Stones after(Oxo::Stones stones, int cell) {
  return {stones.theirs, stones.mine | Oxo::onlyCell(cell)};
}

inline bool is_empty(Oxo::Stones stones, int cell) {
  return ((stones.mine | stones.theirs) & Oxo::onlyCell(cell)) == 0;
}

inline bool is_over(const Oxo::Strategy& strategy, Oxo::Stones stones) {
  return (stones.mine | stones.theirs) == Oxo::onlyCell(strategy.columns * strategy.rows) - 1 ||
         Oxo::filledLines(strategy, stones.theirs) != 0;
}

}  // namespace oxo::compiler
