#pragma once

#include <vector>

#include "coach/review.hpp"

namespace oxo::coach {

/// Those of a review's unproved plies at which, by estimate, a side lost much of its chances. They
/// have no reasons yet.
std::vector<Mistake> likely_mistakes(Searcher& searcher, const Match& match, const Review& review,
                                     search::Budget& budget);

}  // namespace oxo::coach
