#pragma once

#include <memory>

#include "engine/core/method.hpp"

namespace oxo::search {

/// Depth-limited search that counts the stones on each line. It has no table, and does not assume
/// that a stone helps its owner, so it supports every game. It is quick for short wins only.
std::unique_ptr<Method> make_line_search(Game game);

}  // namespace oxo::search
