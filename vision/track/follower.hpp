// Follows a game through the frames of a camera or a screen. Between two frames only legal moves
// can have happened, so whatever else a frame shows is waited out.
#pragma once

#include <oxo/record.hpp>

#include "vision/track/board_tracker.hpp"

namespace oxo::vision {

/// What one frame added.
struct Followed {
  std::string reason;  ///< Why it shows no settled board of the game. Empty if it does.
  std::vector<Move> moves;
  bool begins_game = false;  ///< The first, or one that replaces the game so far.
};

class Follower {
 public:
  /// Of `options`, the game holds for all frames, and the turn for the first game. `corners` have
  /// been checked, and say where the board is at first.
  explicit Follower(const ReadOptions& options, std::optional<Quad> corners = std::nullopt)
      : options_(options), tracker_({options.game, corners}) {}

  /// Fails only if the options do not suit the board. The game is kept whatever happens.
  Result<Followed> see(const Image& frame);

  /// None until a board has been found.
  const Position* position() const { return turns_.empty() ? nullptr : &turns_.front(); }

  /// False while either colour could have begun. The next move settles that.
  bool is_turn_known() const { return is_turn_known_; }

  /// The latest that showed the game.
  const Reading& reading() const { return reading_; }

 private:
  Result<Followed> begin_game(Reading reading, Game game);

  ReadOptions options_;
  BoardTracker tracker_;
  Reading reading_;
  std::vector<Position>
      turns_;  ///< The position with each side that may be to move, likelier first.
  bool is_turn_known_ = false;

  std::vector<std::optional<Side>> other_board_;  ///< The last that no moves led to.
  int other_board_frames_ = 0;
};

}  // namespace oxo::vision
