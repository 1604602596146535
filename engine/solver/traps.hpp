#pragma once

#include <span>

#include "base/random.hpp"
#include "engine/solver/exact_search.hpp"

namespace oxo::search {

/// Of `moves`, none of which wins, the one that a fallible opponent is likeliest to answer wrongly,
/// now or at its next move. Earlier moves win ties. With `noise`, so do some that are nearly as
/// good.
Move hardest_to_answer(ExactSearch& exact, const Position& position, std::span<const Move> moves,
                       Budget& budget, Random* noise = nullptr);

}  // namespace oxo::search
