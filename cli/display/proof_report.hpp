#pragma once

// What a proof shows, and what it says in one position.

#include <oxo/internal/proof_walk.hpp>
#include <oxo/proof.hpp>
#include <string>

#include "service/json.hpp"

namespace oxo::cli {

/// "the empty board in the game 3,3,3.", and the value or its bound on a second line.
std::string range_report(const Position& position, ValueRange range);

/// The position's fields, with `value`, `least` and `most`.
service::Json range_json(const Position& position, ValueRange range);

/// The board, and a line for each answer with the moves that get it.
std::string walk_report(const Position& position, const ProofWalk& walk);

service::Json walk_json(const Position& position, const ProofWalk& walk);

}  // namespace oxo::cli
