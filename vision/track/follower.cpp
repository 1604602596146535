#include "vision/track/follower.hpp"

#include <oxo/internal/turn.hpp>

#include "vision/lattice.hpp"
#include "vision/track/moves.hpp"
#include "vision/turn.hpp"

namespace oxo::vision {

Result<Followed> Follower::see(const Image& frame) {
  // A move was taken back, or a position set up, once it has been in sight for this long.
  constexpr int frames_to_restart = 15;
  Hints hints;
  if (turns_.size() == 1) hints.began = beginner(turns_.front());
  Result<Reading> reading = tracker_.look(frame, hints);
  if (!reading) return Followed{reading.error().message};
  const Result<Game> game = game_of(*reading, options_.game);
  if (!game) return Followed{game.error().message};

  std::vector<Position> reached;
  std::vector<Move> moves;
  for (Position position : turns_) {
    const auto path = position.game() == *game ? moves_to(reading->stones, position) : std::nullopt;
    if (!path) continue;
    for (const Move move : *path) position = position.play(move);
    if (reached.empty()) moves = *path;
    reached.push_back(position);
  }
  if (!reached.empty()) {
    // Colours have no rule about who begins, and two first discs seen at once may not show it.
    if (!moves.empty()) is_turn_known_ = reached.size() == 1 || reading->has_fixed_sides;
    turns_ = std::move(reached);
    other_board_frames_ = 0;
    tracker_.trust(*reading);
    reading_ = *std::move(reading);
    return Followed{.moves = moves};
  }

  other_board_frames_ = reading->stones == other_board_ ? other_board_frames_ + 1 : 1;
  other_board_ = reading->stones;
  const int stones = stones_in(reading->stones);
  const bool is_next_game = position() != nullptr && position()->game() == *game &&
                            (stones == 0 || (stones <= 2 && position()->is_over()));
  if (position() == nullptr || is_next_game || other_board_frames_ >= frames_to_restart)
    return begin_game(*std::move(reading), *game);
  return Followed{"no legal moves lead from the game so far to " + to_string(*reading)};
}

Result<Followed> Follower::begin_game(Reading reading, Game game) {
  const ReadOptions options = turns_.empty() ? options_ : ReadOptions{};
  Result<Position> position = settle_turn(reading, game, options);
  const bool is_open = !position && position.error().code == ErrorCode::needs_began;
  if (is_open) position = position_by_counts(game, reading.stones, Side::x);
  if (!position && position.error().code == ErrorCode::bad_notation)
    return tl::unexpected(position.error());
  if (!position)
    return Followed{to_string(reading) + " is no position of a game: " + position.error().message};

  const bool is_told = options.turn || !options.turn_colour.empty() || !options.began.empty();
  turns_ = is_told && position->stones() > 0 ? std::vector{*position} : possible_turns(*position);
  is_turn_known_ = !is_open;
  other_board_frames_ = 0;
  tracker_.trust(reading);
  reading_ = std::move(reading);
  return Followed{.begins_game = true};
}

}  // namespace oxo::vision
