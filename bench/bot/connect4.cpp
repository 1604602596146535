// The bot plays Connect Four as first player on the stand-in, through the real adb.
//
//     bot_connect4 [GAMES]
//
// Each game has its own theme. The opponent plays at random in one game, as the engine in the
// next, and in the third as the engine with random moves mixed in. It fails unless all are won.

#include <fmt/core.h>

#include <array>

#include "base/text.hpp"
#include "bot/tests/rig.hpp"
#include "service/operation.hpp"

namespace oxo::bot {
namespace {

Opponent opponent_for(int game) {
  constexpr std::array<int, 3> random_percent{100, 0, 30};
  return [percent = random_percent[game % 3], dice = Random(game), random = random_opponent(game),
          engine = perfect_opponent(game, {.nodes = 2'000'000})](const Position& position) mutable {
    return dice.chance(percent) ? random(position) : engine(position);
  };
}

int play_series(int games) {
  const phone::AdbServer server;
  coach::Tally tally;
  for (int game = 0; game < games; ++game) {
    Rig rig;
    rig.seed = game;
    rig.limits = {.seconds = service::default_seconds};
    rig.memory_bytes = SolverOptions{}.memory_bytes;
    rig.model = {.width = 360, .height = 640, .capture_seconds = 1};
    rig.app_settings.game = Game::create(7, 6, 4, true).value();
    rig.app_settings.themes = {rig.seed};
    const Side colour = game % 2 == 0 ? Side::x : Side::o;
    rig.app_settings.seatings = {{colour, colour}};
    rig.app_settings.opponent = opponent_for(game);
    std::string trouble = rig.run(server);
    trouble += rig.discrepancies();
    if (!trouble.empty()) fmt::print(stderr, "game {}: {}\n", game, trouble);
    if (trouble.empty()) tally.add(rig.transcript.outcomes.at(0));
  }
  fmt::print("{} games: {} won, {} drawn, {} lost\n", games, tally.wins, tally.draws, tally.losses);
  return tally.wins == games ? 0 : 1;
}

}  // namespace
}  // namespace oxo::bot

int main(int argc, char** argv) {
  return oxo::bot::play_series(oxo::parse_number(argc > 1 ? argv[1] : "").value_or(30));
}
