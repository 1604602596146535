#include "bot/tests/rig.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "bot/adb/capture.hpp"

namespace oxo::bot {
namespace {

Solver small_solver() { return Solver::create({.memory_bytes = std::size_t{4} << 20}).value(); }

// The phone without adb in between, for tests of the bot's own rules.
class WiredDevice final : public Device {
 public:
  explicit WiredDevice(phone::Phone& phone) : phone_(phone) {}

  Result<vision::Image> capture() override {
    return parse_capture(phone_.run("screencap").out).value_or(vision::Image{});
  }
  Point touch_point(Point pixel) const override { return pixel; }
  Result<void> tap(Point point) override {
    phone_.run(fmt::format("input tap {} {}", point.x, point.y));
    return {};
  }

 private:
  phone::Phone& phone_;
};

// Calls `visit` with the position and the move, for each move of the phone's player.
template <class Visit>
void for_each_own_move(const phone::App& app, Visit visit) {
  for (const auto& [player, positions] : app.games()) {
    for (std::size_t ply = 1; ply < positions.size(); ++ply) {
      const Position& before = positions[ply - 1];
      for (const Move move : before.moves()) {
        if (before.turn() == player && positions[ply].at(move)) visit(before, move);
      }
    }
  }
}

}  // namespace

std::vector<Move> cells_named(std::string_view names) {
  std::vector<Move> cells;
  for (const std::string_view name : words(names, " ")) {
    cells.push_back({name[0] - 'a', name[1] - '1'});
  }
  return cells;
}

Opponent random_opponent(std::uint64_t seed) {
  return [random = Random(seed)](const Position& position) mutable {
    return random.pick(position.moves());
  };
}

Opponent perfect_opponent(std::uint64_t seed, const Limits& limits) {
  return [random = Random(seed), solver = std::make_shared<Solver>(small_solver()),
          limits](const Position& position) mutable {
    return solver->move(position, Level::perfect, limits, random.next())->move;
  };
}

Opponent scripted_opponent(std::string_view names) {
  return [wanted = cells_named(names)](const Position& position) {
    const auto first_legal =
        std::ranges::find_if(wanted, [&](Move move) { return position.is_legal(move); });
    return first_legal == wanted.end() ? position.moves().front() : *first_legal;
  };
}

void Transcript::moved(const Played& played) {
  if (played.tap) own_moves.push_back(played.move);
}

void Transcript::advised(const Position& /*position*/, Move move, Point /*tap*/) {
  advice.push_back(move);
}

void Transcript::finished(Value outcome, bool seen) {
  outcomes.push_back(outcome);
  deduced += seen ? 0 : 1;
}

void Transcript::note(std::string_view sentence) { notes += fmt::format("{}\n", sentence); }

phone::Phone& Rig::phone() {
  if (!phone_)
    phone_.emplace(model, app_settings, [this](double seconds) { return now_ += seconds; });
  return *phone_;
}

Clock Rig::clock() {
  return {[this] { return now(); }, [this](double seconds) { now_ += seconds; }};
}

std::string Rig::run(Device& device) {
  Solver solver = Solver::create({.memory_bytes = memory_bytes}).value();
  Strategy strategy(solver, level, limits, seed);
  Bot bot(settings, device, strategy, transcript, clock());
  const Result<void> result = bot.run();
  tally = bot.tally();
  return result ? "" : result.error().message;
}

std::string Rig::run() {
  WiredDevice device(phone());
  return run(device);
}

std::string Rig::run(const phone::AdbServer& server, phone::Android android) {
  return through_adb(server, android, [this](Device& device) { return run(device); });
}

std::string Rig::through_adb(const phone::AdbServer& server, phone::Android android,
                             const std::function<std::string(Device&)>& use) {
  const phone::Adbd adbd(android,
                         [this](std::string_view command) { return phone().run(command); });
  server.connect(adbd);
  adb.serial = adbd.serial();
  adb.clock = clock();
  auto device = AdbDevice::connect(adb);
  std::string error = device ? use(*device) : device.error().message;
  server.disconnect_all();
  return error;
}

std::string Rig::discrepancies() {
  std::string found;
  for (const std::string& tap : app().stray_taps()) found += "a tap " + tap + "\n";

  std::vector<Move> moves;
  for_each_own_move(app(), [&](const Position&, Move move) { moves.push_back(move); });
  if (moves != transcript.own_moves) found += "the moves reported are not those played\n";

  std::vector<Value> outcomes;
  for (const auto& [player, positions] : app().games()) {
    if (positions.back().is_over() && positions.size() > 1) {
      outcomes.push_back(coach::outcome_for(player, positions.back()));
    }
  }
  if (outcomes != transcript.outcomes) found += "the results reported are not the app's\n";
  if (tally.wins != std::ranges::count(outcomes, Value::win) ||
      tally.draws != std::ranges::count(outcomes, Value::draw) ||
      tally.losses != std::ranges::count(outcomes, Value::loss)) {
    found += "the tally is not the app's\n";
  }
  return found;
}

std::string Rig::mistakes() {
  Solver solver = small_solver();
  std::string found;
  for_each_own_move(app(), [&](const Position& before, Move move) {
    const Analysis analysis = solver.analyze(before);
    if (std::ranges::find(analysis.moves, move, &MoveEvaluation::move)->evaluation !=
        analysis.evaluation) {
      found += fmt::format("{} at {}\n", to_string(move), to_string(before));
    }
  });
  return found;
}

}  // namespace oxo::bot
