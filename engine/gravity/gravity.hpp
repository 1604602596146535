#pragma once

#include <memory>
#include <oxo/internal/requirements.hpp>

#include "engine/core/method.hpp"

namespace oxo::gravity {

constexpr bool supports(Game game) { return game.gravity() && stones_never_harm(game); }

std::unique_ptr<search::Method> make_method(Game game, search::Resources resources);

/// What make_method gives for the standard board.
std::unique_ptr<search::Method> make_connect_four(Game game, search::Resources resources);

}  // namespace oxo::gravity
