#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace oxo::bot {

/// What the bot is waiting for.
enum class Wait : std::uint8_t {
  picture,      ///< A screen that is not black.
  board,        ///< A first board.
  uncovering,   ///< The board's return from under an advert or a dialog.
  stillness,    ///< The end of an animation.
  legal_board,  ///< A board that legal moves explain.
  opponent,
  user,  ///< The move that a dry run advised.
  next_game,
  button,  ///< A result dialog that is sliding in with its button.
  turn,    ///< A sign that the turn is the opponent's.
  tap,     ///< Its own stone.
};

/// The messages for one kind of wait.
struct WaitWords {
  std::string_view request;  ///< Once it has lasted a while. Empty if the user can do nothing.
  std::string_view problem;  ///< At the timeout.
  std::string_view fix;
};

WaitWords words_for(Wait wait);

/// The time spent on each kind of wait since the game last moved on. Since time adds up for each
/// kind, a screen that flickers between two cannot keep the bot waiting for ever.
class Waits {
 public:
  void restart(double now) {
    seconds_.clear();
    booked_until_ = now;
  }

  /// Adds the time since the last call to `wait`, and returns its total.
  double add(Wait wait, double now) {
    seconds_[wait] += now - booked_until_;
    booked_until_ = now;
    return seconds_[wait];
  }

  double spent_on(Wait wait) const { return seconds_.contains(wait) ? seconds_.at(wait) : 0; }

 private:
  std::map<Wait, double> seconds_;
  double booked_until_ = 0;
};

}  // namespace oxo::bot
