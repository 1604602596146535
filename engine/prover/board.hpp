#pragma once

// The prover uses the same board and move lists as the distance search.

#include "engine/placement/forks.hpp"
#include "engine/placement/move_stack.hpp"
#include "engine/placement/path.hpp"

namespace oxo::prover {

using placement::Board, placement::Path, placement::Player, placement::State;
using placement::Medium, placement::Narrow, placement::Wide, placement::with_width;
using placement::MoveList, placement::MoveStack;

}  // namespace oxo::prover
