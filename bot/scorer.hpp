#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bot/game_tracker.hpp"
#include "bot/screen.hpp"
#include "coach/tally.hpp"

namespace oxo::bot {

/// Receives the bot's events.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void moved(const Played& /*played*/) {}
  virtual void advised(const Position& /*position*/, Move /*move*/, Point /*tap*/) {}

  /// `seen` is false if the app took the final board away, and the outcome was deduced.
  virtual void finished(Value /*outcome*/, bool /*seen*/) {}

  /// Something that the user should know, or do.
  virtual void note(std::string_view /*sentence*/) {}

  /// A capture that the bot has acted on, or complained of.
  virtual void saw(const Observation& /*observation*/) {}
};

/// Reports each move and each result once, and keeps the tally. A game that was taken to be over
/// may come back from under an advert, and is then not counted again.
class Scorer {
 public:
  explicit Scorer(Listener& listener) : listener_(listener) {}

  void begin_game() {
    if (outcome_) earlier_.add(*outcome_);
    outcome_.reset();
    reported_stones_ = 0;
  }

  void report(std::span<const Played> moves) {
    for (const Played& played : moves) {
      if (played.after.stones() <= reported_stones_) continue;
      reported_stones_ = played.after.stones();
      listener_.moved(played);
    }
  }

  void finish(Value outcome, bool seen) {
    if (outcome_ == outcome) return;
    if (outcome_) listener_.note("The last result was premature; this one replaces it.");
    outcome_ = outcome;
    listener_.finished(outcome, seen);
  }

  coach::Tally tally() const {
    coach::Tally all = earlier_;
    if (outcome_) all.add(*outcome_);
    return all;
  }

  int games() const {
    const auto [wins, draws, losses] = tally();
    return wins + draws + losses;
  }

 private:
  Listener& listener_;
  coach::Tally earlier_;
  std::optional<Value> outcome_;
  int reported_stones_ = 0;
};

}  // namespace oxo::bot
