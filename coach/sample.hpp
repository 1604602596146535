#pragma once

#include <oxo/internal/searcher.hpp>
#include <vector>

namespace oxo::coach {

/// The moves of a seeded game between careless players, as a source of plausible positions. Random
/// moves alone would seldom last into an endgame, and a level alone repeats itself.
std::vector<Move> sample_game(search::Searcher& searcher, Position position, std::uint64_t seed,
                              search::Budget& budget);

}  // namespace oxo::coach
