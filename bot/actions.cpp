// When to tap, and how long to wait.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "bot/bot.hpp"

namespace oxo::bot {
namespace {

// After this long without a move, it is probably not the opponent's turn.
constexpr double longest_thought = 15;

}  // namespace

Result<void> Bot::take_turn() {
  const std::vector<Position> turns = game_->turns();
  if (turns.empty()) return await_opponent();
  if (attempt_.requests > 0) return settings_.dry_run ? wait_for(Wait::user) : await_stone();
  if (game_->may_be_opponents_turn() && waits_.add(Wait::turn, clock_.now()) < grace_seconds()) {
    return {};
  }
  return make_move(turns);
}

// No screen says whose turn it is, so an opponent that may be thinking gets time to show it.
double Bot::grace_seconds() const {
  const bool usually_second = settings_.side == Side::o && game_->position().stones() == 0;
  return std::clamp(1 + 2 * slowest_reply_, usually_second ? 6.0 : 3.0, longest_thought);
}

Result<void> Bot::await_opponent() {
  const std::vector<Position> turns = game_->conceivable_turns();
  const bool stuck = waits_.spent_on(Wait::opponent) >= longest_thought;
  if (stuck && attempt_.requests == 0 && !turns.empty()) return make_move(turns);
  return wait_for(Wait::opponent);
}

Result<void> Bot::await_stone() {
  constexpr int most_taps = 3;
  // Where a first tap is merely late, a second hits a full cell, or under gravity drops a disc.
  const double seconds = (2.0 + attempt_.requests) * (game_->position().game().gravity() ? 2 : 1);
  if (waits_.add(Wait::tap, clock_.now()) < seconds) return {};
  if (attempt_.requests < most_taps) return make_move(game_->turns());
  return fail(fmt::format(
      "the app ignored {} taps on {}; check that the cell takes a tap by hand and that it is your "
      "turn, and turn on \"USB debugging (Security Settings)\" if the phone has it",
      most_taps, to_string(*attempt_.move)));
}

Result<void> Bot::make_move(std::span<const Position> turns) {
  constexpr double stale_after = 0.25;
  if (!attempt_.move) {
    const double start = clock_.now();
    const Result<Move> move = strategy_.choose(turns);
    if (!move) return fail(move.error().message);
    attempt_.move = *move;
    // An advert may have come up during a long search, so the next capture gets the tap.
    if (clock_.now() - start > stale_after || strategy_.is_cancelled()) return {};
  }
  const Move move = *attempt_.move;
  const Point point = device_.touch_point(screen_.centre_of(move));
  if (settings_.dry_run) {
    listener_.advised(turns.front(), move, point);
    game_->requested({move, std::nullopt});
  } else {
    if (attempt_.requests > 0) {
      listener_.note(fmt::format("The tap on {} has not taken. Trying again.", to_string(move)));
    }
    if (auto tapped = device_.tap(point); !tapped) return tapped;
    game_->requested({move, point});
  }
  ++attempt_.requests;
  move_on();
  return {};
}

// An app may wipe its board and still wait for the button, which does an empty game no harm. But a
// button within the board belongs to a dialog that has gone.
bool Bot::awaits_again_beside(const vision::Box& board) const {
  if (!between_games_ || !again_is_due_) return false;
  const auto [x, y] = *settings_.again;
  return x < board.x || x >= board.x + board.width || y < board.y || y >= board.y + board.height;
}

Result<void> Bot::await_next_game(bool hidden) {
  if (is_done()) return {};
  if (!again_is_due_) return wait_for(Wait::next_game);

  // The button may come with a dialog a little after the result. A screen that has nothing of the
  // game's may be its result page or an advert, so the user gets time to close that.
  std::pair<Wait, double> pause{Wait::next_game, 3};
  if (hidden) {
    pause = screen_.is_foreign() ? std::pair{Wait::uncovering, 10} : std::pair{Wait::button, 1};
  }
  const auto [wait, seconds] = pause;
  if (waits_.add(wait, clock_.now()) < std::min(seconds, settings_.patience)) {
    if (wait == Wait::uncovering) announce(wait);
    return {};
  }
  again_is_due_ = false;
  move_on();
  return device_.tap(device_.touch_point(*settings_.again));
}

// A wait of less than a second is an animation, and is not reported.
void Bot::announce(Wait wait) {
  const std::string_view request = words_for(wait).request;
  if (waits_.spent_on(wait) < 1 || request.empty() || !announced_.insert(wait).second) return;
  listener_.note(request);
  is_notable_ = true;
}

Result<void> Bot::wait_for(Wait wait, std::string_view detail) {
  double limit = settings_.patience;
  if (wait == Wait::stillness) limit = std::max(limit, 10.0);
  if (wait == Wait::picture && !game_) limit = std::min(limit, 5.0);

  const double seconds = waits_.add(wait, clock_.now());
  announce(wait);
  if (seconds < limit) return {};
  const WaitWords words = words_for(wait);
  return fail(fmt::format("{} for {} s{}; {}", words.problem, limit,
                          detail.empty() ? "" : fmt::format(" ({})", detail), words.fix));
}

}  // namespace oxo::bot
