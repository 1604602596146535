#pragma once

#include <oxo/internal/budget.hpp>

#include "coach/reason.hpp"

namespace oxo::coach {

/// The first strategy that `owner` has within a few moves of `line`, which is best play after its
/// first move. The owner's last move may differ from the line's: the strategy itself proves it.
std::optional<Reason> strategy_reason(const Position& position, const std::vector<Move>& line,
                                      Side owner, bool must_win, search::Budget& budget);

/// "a1/b2 c3/d4".
std::string pairs_text(std::span<const Pair> pairs);

}  // namespace oxo::coach
