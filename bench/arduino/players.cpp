// The Arduino players' flash, stack and slowest reply, from simavr's cycle counts; and the
// sketches' memory.

#include <Oxo4x4.h>
#include <Oxo5x5.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <oxo/notation.hpp>
#include <string>
#include <vector>

#include "compiler/chip_board.hpp"
#include "compiler/walk.hpp"
#include "testkit/uno/probe.hpp"
#include "testkit/uno/serial_monitor.hpp"
#include "testkit/uno/switches.hpp"

namespace oxo {
namespace {

using Positions = std::vector<Oxo::Stones>;

/// The chip is too slow to try a million positions. Its time goes on looking at lines, which the
/// desktop counts exactly, so it is given those where the walk looked at the most.
Positions hardest_positions(const Oxo::Strategy& strategy, std::size_t count) {
  std::multimap<int, Oxo::Stones> by_effort;
  const auto chip_move = [&](Oxo::Stones stones) {
    Oxo::Policy policy(strategy);
    const int move = policy.choose(stones, Oxo::Level::Perfect, 0);
    by_effort.emplace(policy.linesSeen(), stones);
    if (by_effort.size() > count) by_effort.erase(by_effort.begin());
    return move;
  };
  compiler::walk(strategy, chip_move).value();
  Positions positions;
  for (const auto& [effort, stones] : by_effort) positions.push_back(stones);
  return positions;
}

void measure(const std::string& player, Game game, const Positions& positions) {
  uno::Probe probe(player);
  uno::Cycles worst = 0;
  Oxo::Stones slowest{};
  for (const Oxo::Stones stones : positions) {
    const uno::Cycles cycles =
        probe.ask({.mine = stones.mine, .theirs = stones.theirs, .luck = 8}).cycles;
    if (cycles > worst) slowest = stones;
    worst = std::max(worst, cycles);
  }
  fmt::print("{:<13}{:>6}{:>7}{:>12}{:>9.2f}{:>11}  {}\n", player, probe.flash_added(),
             probe.uno().deepest_stack_bytes(), worst, worst / 16'000.0, positions.size(),
             to_string(compiler::position_of(game, slowest)));
}

/// Every sketch is sent the same lines and presses, and plays a game by those that it understands.
void measure_sketch(const std::string& name) {
  uno::Uno uno(OXO_FIRMWARE_DIR "/" + name + ".elf");
  uno::SerialMonitor serial(uno);
  uno::Switches switches(uno);
  serial.type("1\n2\n9\ndemo\n");
  for (int press = 0; press < 20; ++press) {
    uno.run_for(uno::milliseconds(350));
    switches.press({8, uno::ground});
  }
  fmt::print("{:<13}{:>6}{:>12}{:>10}\n", name, uno.flash_bytes(), uno.static_ram_bytes(),
             uno.least_free_ram_bytes());
}

void run() {
  fmt::print("{:<13}{:>6}{:>7}{:>12}{:>9}{:>11}  {}\n", "Player", "Flash", "Stack", "Cycles", "ms",
             "Positions", "Slowest");
  const Positions small = compiler::unfinished_3x3_positions();
  measure("PlainMinimax", Game{}, {{0, 0}});
  measure("PlainMinimax", Game{}, {{0, 1}, {0, 2}, {0, 16}});
  measure("Search3x3", Game{}, small);
  measure("Table3x3", Game{}, small);
  measure("Player4x4", *Game::create(4, 4, 4), hardest_positions(Oxo::strategy4x4(), 2000));
  measure("Player5x5", *Game::create(5, 5, 4), hardest_positions(Oxo::strategy5x5(), 300));

  fmt::print("\n{:<13}{:>6}{:>12}{:>10}\n", "Sketch", "Flash", "Static RAM", "Free RAM");
  for (const char* name : {"Minimal", "LedBoard", "LcdBoard", "Serial4x4", "Serial5x5"}) {
    measure_sketch(name);
  }
}

}  // namespace
}  // namespace oxo

int main() {
  try {
    oxo::run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
