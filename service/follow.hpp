#pragma once

#include "service/see.hpp"
#include "vision/track/follower.hpp"

namespace oxo::service {

/// A game, followed from frame to frame.
class Follow {
 public:
  /// With a box or corners, which hold for the first frame, the default game is tic-tac-toe.
  Follow(const See& place, ReadOptions options);

  /// The line of `oxo follow` for the next frame. It fails only if the options do not suit it.
  Result<Json> see(const vision::Image& frame);

  /// The latest reading that showed the game.
  const vision::Reading& reading() const { return follower_->reading(); }

 private:
  See place_;
  ReadOptions options_;
  std::optional<vision::Follower> follower_;  ///< From the first frame on.
};

}  // namespace oxo::service
