#pragma once

#include "service/puzzle.hpp"

namespace oxo::cli {

/// Asks for moves from `position` on, refutes the wrong ones and answers the right ones, until the
/// game ends or the user leaves. `task` is a puzzle's, or without `moves` practice.
void train(search::Searcher& searcher, Position position, service::TryMove task,
           const Limits& limits);

}  // namespace oxo::cli
