#include "testkit/screens/colours.hpp"

#include <algorithm>

namespace oxo::screens {

double contrast(const Colour& a, const Colour& b) { return cv::norm(a - b, cv::NORM_INF); }

Colour blend(const Colour& from, const Colour& to, double share) {
  return from + (to - from) * share;
}

Colour any_colour(Rng& rng) {
  const Colour hue{rng.between(0, 255), rng.between(0, 255), rng.between(0, 255)};
  const Colour white{255, 255, 255};
  Colour vivid = hue;
  const int strongest = rng.below(3);
  vivid[strongest] = rng.between(200, 255);
  vivid[(strongest + 1 + rng.below(2)) % 3] = rng.between(0, 70);
  return rng.pick({white, Colour{}, white * rng.between(0, 1), blend(hue, white, 0.8), hue * 0.3,
                   hue, vivid, vivid});
}

Colour colour_apart(Rng& rng, std::initializer_list<Colour> others, double least) {
  // The demand eases with each try, since a few colours can leave no room for another.
  for (int tries = 0;; ++tries) {
    const Colour colour = any_colour(rng);
    const auto is_apart = [&](const Colour& other) {
      return contrast(colour, other) >= least - 0.1 * tries;
    };
    if (std::ranges::all_of(others, is_apart)) return colour;
  }
}

Colour shade(Rng& rng, const Colour& base, double amount) {
  const Colour towards = colour_apart(rng, {base}, std::clamp(amount, 100.0, 160.0));
  return blend(base, towards, std::min(1.0, amount / contrast(base, towards)));
}

}  // namespace oxo::screens
