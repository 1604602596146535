#pragma once

#include <optional>
#include <vector>

#include "coach/reason.hpp"

namespace oxo::coach {

/// How the side that plays `line[first]` wins, if there is a short explanation: at once, by a fork,
/// by a run of threats, or by a threat that cannot be played yet. `line` is best play from
/// `position`, and `first` is 0 or 1.
std::optional<Reason> winning_plan(const Position& position, const std::vector<Move>& line,
                                   int first);

}  // namespace oxo::coach
