#pragma once

#include <memory>
#include <oxo/internal/requirements.hpp>

#include "engine/core/method.hpp"

namespace oxo::placement {

/// For the distance search and the prover alike.
constexpr bool supports(Game game) { return !game.gravity() && stones_never_harm(game); }

/// The distance search alone, on one thread.
std::unique_ptr<search::Method> make_distance_method(Game game, search::Resources resources);

}  // namespace oxo::placement
