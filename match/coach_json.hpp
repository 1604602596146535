#pragma once

// Reasons, reviews and puzzles as JSON, the same for the command, the page and the packages.

#include "match/explain.hpp"
#include "match/json.hpp"
#include "match/puzzle.hpp"
#include "match/review.hpp"

namespace oxo::match {

/// `reason`, `kind`, `line`, `shown`, `cells` and `rows`.
Json reason_json(const Reason& reason);

Json explanation_json(const Position& position, const Explanation& explanation);
Json mistake_json(const Match& match, const Mistake& mistake);
Json review_json(const Match& match, const Review& review);
Json puzzle_json(const Puzzle& puzzle);

}  // namespace oxo::match
