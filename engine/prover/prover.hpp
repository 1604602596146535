#pragma once

#include <memory>
#include <oxo/proof.hpp>
#include <vector>

#include "engine/core/techniques.hpp"
#include "engine/placement/placement.hpp"

namespace oxo::prover {

/// Values come from the prover and distances from the distance search, on one thread.
std::unique_ptr<search::Method> make_method(Game game, search::Resources resources,
                                            Techniques techniques = {});

/// Every legal move, the most promising first for a side that must not lose.
std::vector<Move> ranked_moves(const Position& position);

/// search::find_pairing.
std::optional<std::vector<std::array<Cell, 2>>> find_pairing(const Position& position);

/// Solver::prove.
Result<Proof> prove(const Position& position, search::Resources resources, search::Budget& budget,
                    Techniques techniques = {});

}  // namespace oxo::prover
