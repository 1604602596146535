#pragma once

// What a proof says in one position.

#include <oxo/internal/proof_walk.hpp>
#include <string>

#include "service/json.hpp"

namespace oxo::cli {

/// The board, and a line for each answer with the moves that get it.
std::string walk_report(const Position& position, const ProofWalk& walk);

service::Json walk_json(const Position& position, const ProofWalk& walk);

}  // namespace oxo::cli
