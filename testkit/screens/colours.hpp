#pragma once

#include <opencv2/core.hpp>

#include "testkit/screens/rng.hpp"

namespace oxo::screens {

using Colour = cv::Scalar;  // Red, green and blue, from 0 to 255.

// The largest difference in any channel.
[[nodiscard]] double contrast(const Colour& a, const Colour& b);
[[nodiscard]] Colour blend(const Colour& from, const Colour& to, double share);

// White, black, grey, pastel, dark or vivid, about as often as apps use them.
[[nodiscard]] Colour any_colour(Rng& rng);
// A colour with at least the given contrast to each of the others.
[[nodiscard]] Colour colour_apart(Rng& rng, std::initializer_list<Colour> others, double least);
// A colour with just the given contrast to `base`.
[[nodiscard]] Colour shade(Rng& rng, const Colour& base, double amount);

}  // namespace oxo::screens
