// A random game at a generated board, filmed with shake, changing light, hands and falling discs.
#pragma once

#include <functional>

#include "vision/track/follower.hpp"

namespace oxo::vision {

struct FollowedGame {
  int places_refused = 0;  ///< As illegible, before one was found for this game.
  int frames = 0;
  int false_moves = 0;  ///< Those reported that had not been made, and false stones at the start.
  bool is_followed_to_end = false;
  std::string story;  ///< A line for each frame: what it showed, and what was made of it.
};

/// Even seeds are Connect Four, and odd ones tic-tac-toe on paper. `run` is given each call of the
/// follower to make, and is told whether the board was known before it.
FollowedGame follow_filmed_game(
    std::uint64_t seed, Size frame,
    const std::function<void(const std::function<void()>&, bool)>& run = [](const auto& see, bool) {
      see();
    });

}  // namespace oxo::vision
