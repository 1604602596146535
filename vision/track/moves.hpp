// What can have happened between two sights of a board.
#pragma once

#include <oxo/position.hpp>

#include "vision/reading.hpp"

namespace oxo::vision {

/// The board of `position` with each side to move that it allows, its own first.
std::vector<Position> possible_turns(const Position& position);

/// Up to six legal moves that turn `position` into `stones`, in one of their possible orders.
std::optional<std::vector<Move>> moves_to(Stones stones, const Position& position);

}  // namespace oxo::vision
