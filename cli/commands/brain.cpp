#include "cli/brain/brain.hpp"

#include <memory>
#include <oxo/solver.hpp>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/line_reader.hpp"

namespace oxo::cli {
namespace {

Status talk_to_manager(int threads) {
  Brain brain(threads, &interrupted());
  LineReader lines(stdin);
  while (!brain.has_ended()) {
    const auto line = lines.next();
    if (!line) break;
    if (const auto reply = brain.hear(*line)) print_line(*reply);
  }
  return Status::done;
}

}  // namespace

Command brain_command() {
  const auto threads = std::make_shared<int>(1);
  return {"brain",
          "Play gomoku under a tournament manager, by the Gomocup protocol",
          {R"(printf 'START 15\nINFO timeout_turn 200\nTURN 7,7\nEND\n' | oxo brain)"},
          {number("--threads", "N", "Threads to search with; 0 is every core (default 1)", *threads,
                  0, SolverOptions::max_threads)},
          [threads] { return talk_to_manager(*threads); }};
}

}  // namespace oxo::cli
