// The bot and a stand-in phone, on a clock that only they advance.
#pragma once

#include <atomic>
#include <oxo/solver.hpp>
#include <string>
#include <vector>

#include "bot/adb/adb_device.hpp"
#include "bot/bot.hpp"
#include "testkit/phone/adb_server.hpp"

namespace oxo::bot {

/// The cells that `names` lists, as in "b2 a1".
std::vector<Move> cells_named(std::string_view names);

using Opponent = std::function<Move(const Position&)>;
Opponent random_opponent(std::uint64_t seed);
Opponent perfect_opponent(std::uint64_t seed, const Limits& limits = {});

/// Plays the first of `names` that is legal.
Opponent scripted_opponent(std::string_view names);

struct Transcript : Listener {
  std::vector<Move> own_moves;
  std::vector<Move> advice;
  std::vector<Value> outcomes;
  int deduced = 0;
  std::string notes;

  void moved(const Played& played) override;
  void advised(const Position& position, Move move, Point tap) override;
  void finished(Value outcome, bool seen) override;
  void note(std::string_view sentence) override;
};

class Rig {
 public:
  Rig() { app_settings.opponent = random_opponent(1); }

  // Set these, and then call one `run`. Each returns the bot's error, or "".
  phone::Model model;
  phone::AppSettings app_settings;
  Settings settings;
  AdbOptions adb{.seconds = 300};
  Level level = Level::perfect;
  Limits limits{.nodes = 100'000};
  std::size_t memory_bytes = std::size_t{4} << 20;
  std::uint64_t seed = 1;

  std::string run();
  std::string run(Device& device);
  std::string run(const phone::AdbServer& server, phone::Android android = phone::Android::modern);

  /// Connects the phone to `server` for as long as `use` runs.
  std::string through_adb(const phone::AdbServer& server, phone::Android android,
                          const std::function<std::string(Device&)>& use);

  phone::Phone& phone();
  phone::App& app() { return phone().app(); }
  double now() const { return now_; }
  Clock clock();

  /// Where the bot's account differs from the app's, or a tap strayed. Empty if all is well.
  std::string discrepancies();

  /// The bot's moves that were not best, in value or in distance.
  std::string mistakes();

  Transcript transcript;
  coach::Tally tally;

 private:
  std::atomic<double> now_ = 0;
  std::optional<phone::Phone> phone_;
};

}  // namespace oxo::bot
