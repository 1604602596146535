// A game at a real board, as a webcam films it.
#pragma once

#include "testkit/screens/photos/photos.hpp"

namespace oxo::screens {

// What is in front of the camera at one moment.
struct Moment {
  Board board;              // A disc that is falling floats in it.
  std::optional<int> hand;  // The cell that a hand is over or near.
};

// One seed is one place, on paper or with a rack as the board has it. From each `frame` to the
// next the camera shakes, and the light drifts and now and then is switched.
[[nodiscard]] Picture film(std::uint64_t seed, int frame, const Moment& moment, int width = 640,
                           int height = 360);

// Whether a person could follow a game at that place. At some the ink is lost on the paper, or a
// disc has the colour of the other's, or of what lies behind the rack.
[[nodiscard]] bool is_legible(std::uint64_t seed, Board board);

}  // namespace oxo::screens
