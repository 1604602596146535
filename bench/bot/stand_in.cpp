// Runs a command with a stand-in phone plugged in, in real time.
//
//     bot_stand_in oxo bot --games 3
//
// The phone's app plays tic-tac-toe at random, swaps sides after each game, and shows one advert.

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "bot/tests/rig.hpp"

namespace oxo::bot {
namespace {

int run_with_phone(char** command) {
  const Clock clock;
  phone::Phone phone({.width = 360, .height = 640, .capture_seconds = 0.3},
                     {.seatings = {{Side::x, Side::x}, {Side::o, Side::x}},
                      .themes = {2},
                      .opponent = random_opponent(1),
                      .reply_seconds = 0.5,
                      .animation_seconds = 0.3,
                      .restart_seconds = 2,
                      .interruptions = {{.game = 0, .stones = 4, .seconds = 3}}},
                     [&, start = clock.now()](double seconds) {
                       clock.sleep(seconds);
                       return clock.now() - start;
                     });
  const phone::AdbServer server;
  const phone::Adbd adbd(phone::Android::modern,
                         [&](std::string_view line) { return phone.run(line); });
  server.connect(adbd);

  pid_t child = 0;
  if (command[0] == nullptr ||
      posix_spawnp(&child, command[0], nullptr, nullptr, command, environ) != 0) {
    fmt::print(stderr, "give a command that can be run, as in: bot_stand_in oxo bot\n");
    return 2;
  }
  std::signal(SIGINT, SIG_IGN);  // Ctrl-C is for the command.
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

}  // namespace
}  // namespace oxo::bot

int main(int /*argc*/, char** argv) { return oxo::bot::run_with_phone(argv + 1); }
