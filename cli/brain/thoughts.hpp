#pragma once

// The MESSAGE lines with which a brain shows its search.

#include <oxo/estimate.hpp>
#include <span>
#include <string>

#include "cli/brain/board.hpp"

namespace oxo::cli {

/// A line for each estimate. For Yixin-Board, cells are named as it shows them, and further lines
/// have it mark the moves on its board.
std::string thoughts_text(const BrainBoard& board, std::span<const Estimate> estimates, int depth,
                          std::uint64_t nodes, bool is_yixin);

}  // namespace oxo::cli
