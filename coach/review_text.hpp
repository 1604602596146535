#pragma once

// A review in words.

#include <string>

#include "coach/review.hpp"

namespace oxo::coach {

/// "Move 1: O's b3 turned a draw into a loss." In gomoku each stone is a move, as its players
/// count.
std::string mistake_text(const Match& match, const Mistake& mistake);

/// "Playing b2 would have held the draw."
std::string advice_text(const Mistake& mistake);

/// How many mistakes each side made, its accuracy, and what was left unjudged.
std::string review_summary(const Match& match, const Review& review);

}  // namespace oxo::coach
