#pragma once

#include "bot/screen.hpp"

namespace oxo::bot {

/// Whether a dark or pale scrim has been laid over a board since it was seen `clear`.
bool is_dimmed(const Observation& now, const Observation& clear);

}  // namespace oxo::bot
