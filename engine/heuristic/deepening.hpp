#pragma once

#include <oxo/internal/heuristic.hpp>

#include "engine/heuristic/alpha_beta.hpp"

namespace oxo::heuristic {

/// Engine::search, with the parts given. The threads all search the same moves, and help each other
/// only through the table ("lazy SMP").
std::vector<Estimate> deepen(const Board& board, const Network* network, Table table, int threads,
                             search::Budget& budget, const Request& request);

}  // namespace oxo::heuristic
