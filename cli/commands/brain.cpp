#include "cli/brain/brain.hpp"

#include <memory>
#include <oxo/solver.hpp>
#include <random>

#include "cli/brain/inbox.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"

namespace oxo::cli {
namespace {

Status talk_to_manager(int threads) {
  Inbox inbox;
  const auto say = [&](std::string_view lines) {
    if (!inbox.is_dismissed()) print_line(lines);
  };
  const auto heed_ctrl_c = [&](const Progress&) {
    if (interrupted()) inbox.stop() = true;
  };
  Brain brain(threads, {.cancel = &inbox.stop(), .on_progress = heed_ctrl_c}, say,
              std::random_device()());
  while (!brain.has_ended() && !inbox.is_dismissed()) {
    const auto line = inbox.next();
    if (!line) break;
    if (const auto reply = brain.hear(*line)) say(*reply);
  }
  return Status::done;
}

}  // namespace

Command brain_command() {
  const auto threads = std::make_shared<int>(1);
  return {"brain",
          "Play gomoku or renju under a tournament manager, or in Yixin-Board",
          {R"(printf 'START 15\nINFO timeout_turn 200\nTURN 7,7\nEND\n' | oxo brain)"},
          {number("--threads", "N", "Threads to search with; 0 is every core (default 1)", *threads,
                  0, SolverOptions::max_threads)},
          [threads] { return talk_to_manager(*threads); }};
}

}  // namespace oxo::cli
