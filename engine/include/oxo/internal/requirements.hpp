#pragma once

// What a search or a stored format needs of its game or position.

#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <string_view>

namespace oxo {

/// Whether one more stone is never worse for its owner. Pairings, relevance zones, strategy
/// stealing and the fast searches all rest on that. In an exact game it may make a row too long,
/// and in renju a cell forbidden.
constexpr bool stones_never_harm(Game game) { return !game.exact() && !game.renju(); }

/// Refuses any other game. `things` names what would be unsound: "proofs".
Result<void> require_harmless_stones(Game game, std::string_view things);

/// Refuses a finished game, which has no move to choose.
Result<void> require_unfinished(const Position& position);

/// Refuses a game for which there are no proofs.
Result<void> require_proofs(Game game);

}  // namespace oxo
