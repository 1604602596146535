#pragma once

// Reasons, reviews and puzzles as JSON, the same for the command, the page and the packages.

#include "coach/explain.hpp"
#include "coach/json.hpp"
#include "coach/puzzle.hpp"
#include "coach/review.hpp"

namespace oxo::coach {

/// `reason`, `kind`, `line`, `shown`, `cells` and `rows`.
Json reason_json(const Reason& reason);

Json explanation_json(const Position& position, const Explanation& explanation);
Json mistake_json(const Match& match, const Mistake& mistake);
Json review_json(const Match& match, const Review& review);
Json puzzle_json(const Puzzle& puzzle);

}  // namespace oxo::coach
