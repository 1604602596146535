#pragma once

#include <memory>

#include "engine/core/method.hpp"

namespace oxo::search {

/// Alpha-beta on the rules alone. It is slow, but assumes nothing, so it supports every game.
std::unique_ptr<Method> make_plain_method();

}  // namespace oxo::search
