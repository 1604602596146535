#pragma once

#include <optional>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <vector>

#include "bot/device.hpp"
#include "vision/reading.hpp"

namespace oxo::bot {

/// A move that the bot has asked for: by a tap, or without one as advice to its user.
struct Request {
  Move move;
  std::optional<Point> tap;
};

/// A move that has been made.
struct Played {
  Move move;
  Side side;
  Position after;
  std::optional<Point> tap;  ///< Set if the bot's tap made it.
};

/// How a game must have ended, if its board has gone because it is over.
struct Ending {
  Value outcome;
  bool certain;  ///< No choice of the opponent's could have kept the game going.
  std::vector<Played> moves;
};

/// The bot's own part in one game.
///
/// A board shows neither which side the bot has nor, with equal counts, whose turn it is. So the
/// tracker keeps every hypothesis about those two that fits the boards so far. Each has a cost for
/// the events that it has to explain away, and the cheapest are the likely ones.
class GameTracker {
 public:
  /// A game that is found at `position`. `side` is the bot's, if the user has named it.
  GameTracker(const Position& position, std::optional<Side> side);

  /// The moves that lead to `stones`, which may be none. If no legal moves do, nothing changes.
  std::optional<std::vector<Played>> follow(vision::Stones stones);

  void requested(const Request& request);

  /// By the likeliest hypothesis.
  const Position& position() const { return hypotheses_.front().position; }
  Side side() const { return hypotheses_.front().side; }

  /// Whether the bot's stone has appeared on another cell than it tapped.
  bool tap_went_astray() const { return hypotheses_.front().astray; }

  /// The positions in which the bot is to move, by the likely hypotheses. X's comes first.
  std::vector<Position> turns() const { return turns_within(0); }
  bool may_be_opponents_turn() const;

  /// The same by any hypothesis: the opponent may have taken the very cell that the bot tapped.
  std::vector<Position> conceivable_turns() const { return turns_within(most_extra_cost); }

  /// None if the game cannot have ended without another request.
  std::optional<Ending> ending() const;

 private:
  static constexpr int most_extra_cost = 1;

  struct Hypothesis {
    Position position;
    Side side;
    std::vector<Request> requests;  ///< Those since the bot's last stone.
    int cost = 0;                   ///< Beyond those of the likeliest hypothesis.
    bool astray = false;
    std::vector<Played> latest;  ///< The moves between the last two boards.

    void play(Move move);
    std::optional<Ending> ending() const;
  };

  std::vector<Position> turns_within(int cost) const;

  std::vector<Hypothesis> hypotheses_;  ///< Never empty; the likeliest first.
};

}  // namespace oxo::bot
