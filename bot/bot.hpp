#pragma once

#include <optional>
#include <set>

#include "bot/clock.hpp"
#include "bot/device.hpp"
#include "bot/game_tracker.hpp"
#include "bot/scorer.hpp"
#include "bot/screen.hpp"
#include "bot/strategy.hpp"
#include "bot/waits.hpp"

namespace oxo::bot {

struct Settings {
  std::optional<Game> game;
  std::optional<vision::Box> box;  ///< It needs `game`.
  std::optional<Side> side;

  /// By default one game is played, or in a dry run one move advised.
  std::optional<int> games;
  std::optional<Point> again;  ///< In the capture's pixels.
  double patience = 60;
  bool dry_run = false;
};

/// The loop that captures, reads, decides and taps. docs/android.md describes its rules.
class Bot {
 public:
  Bot(const Settings& settings, Device& device, Strategy& strategy, Listener& listener,
      Clock clock = {});

  /// Plays until the games are done, or the strategy's limits are cancelled.
  Result<void> run();
  coach::Tally tally() const { return scorer_.tally(); }

 private:
  // bot.cpp: what a capture means.
  bool is_done() const;
  Result<void> step();
  Result<void> check_settings(const vision::Image& image) const;
  Result<void> on_hidden();
  Result<void> on_board();
  Result<void> on_moves(std::span<const Played> moves);
  Result<void> on_other_board(Game game);
  Result<void> leave_game();
  void begin_game(const Position& position);
  void end_game(Value outcome, bool seen);
  void move_on();

  // actions.cpp: when to tap, and how long to wait.
  Result<void> take_turn();
  Result<void> await_opponent();
  Result<void> await_stone();
  bool awaits_again_beside(const vision::Box& board) const;
  Result<void> await_next_game(bool hidden);
  Result<void> make_move(std::span<const Position> turns);
  void announce(Wait wait);
  Result<void> wait_for(Wait wait, std::string_view detail = "");
  double grace_seconds() const;

  /// What the bot has done about the present board.
  struct Attempt {
    std::optional<Move> move;
    int requests = 0;
  };

  Settings settings_;
  Device& device_;
  Strategy& strategy_;
  Listener& listener_;
  Clock clock_;
  Screen screen_;
  Scorer scorer_;
  Waits waits_;
  std::set<Wait> announced_;

  std::optional<GameTracker> game_;  ///< The present game, or between games the last.
  Attempt attempt_;
  bool between_games_ = false;
  bool again_is_due_ = false;
  bool is_notable_ = false;  ///< The latest capture is to be reported.
  int abandoned_in_a_row_ = 0;
  double slowest_reply_ = 0;
};

}  // namespace oxo::bot
