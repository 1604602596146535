// The figures of docs/performance.md: CPU seconds on one thread, each run from nothing.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <oxo/internal/geometry.hpp>
#include <oxo/notation.hpp>
#include <oxo/proof.hpp>
#include <oxo/solver.hpp>
#include <set>
#include <string>
#include <vector>

#include "base/platform.hpp"
#include "bench/cpu_time.hpp"
#include "engine/prover/prover.hpp"

namespace oxo {
namespace {

using Games = std::vector<Game>;

Pages fresh_memory() { return *Pages::reserve(SolverOptions().memory_bytes); }

struct Run {
  Value value = Value::unknown;
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// What to put before a figure that is only a lower bound.
  const char* sign() const { return value == Value::unknown ? ">" : ""; }
};

/// With no techniques given, by the distance search alone.
Run solve(Game game, std::optional<Techniques> techniques = Techniques(),
          const Limits& limits = {}) {
  Run run;
  run.seconds = cpu_seconds([&] {
    const Pages pages = fresh_memory();
    const Position start(game);
    search::Budget budget(limits);
    const auto method = techniques ? prover::make_method(game, {pages.bytes()}, *techniques)
                                   : placement::make_distance_method(game, {pages.bytes()});
    const search::Bounds bounds =
        method->solve(start, search::bounds_by_rules(start), search::value_window, budget);
    run.value = search::evaluation_of(bounds, start).value;
    run.nodes = budget.nodes();
  });
  return run;
}

void values(const Games& games) {
  fmt::print("| Game | Value | Nodes | Seconds |\n");
  for (const Game game : games) {
    const Run run = solve(game);
    fmt::print("| {} | {} | {} | {:.4f} |\n", to_string(game), to_string(run.value), run.nodes,
               run.seconds);
  }
}

void baseline(const Games& games) {
  constexpr std::uint64_t max_nodes = 50'000'000;
  fmt::print("| Game | Prover | Distance search | Ratio |\n");
  for (const Game game : games) {
    const Run prover = solve(game);
    const Run plain = solve(game, std::nullopt, {.nodes = max_nodes});
    fmt::print("| {0} | {1:.4f} | {4}{2:.4f} | {4}{3:.1f} |\n", to_string(game), prover.seconds,
               plain.seconds, plain.seconds / prover.seconds, plain.sign());
  }
}

void proofs(const Games& games) {
  fmt::print("| Game | Seconds to prove | Bytes | Seconds to verify |\n");
  for (const Game game : games) {
    const Limits limits;
    search::Budget budget(limits);
    Result<Proof> proof;
    const double proving = cpu_seconds(
        [&] { proof = prover::prove(Position(game), {fresh_memory().bytes()}, budget); });
    const auto bytes = proof.value_or(Proof()).bytes;
    bool valid = false;
    const double checking = cpu_seconds([&] { valid = verify_proof(bytes).has_value(); });
    fmt::print("| {} | {:.4f} | {} | {:.4f}{} |\n", to_string(game), proving, bytes.size(),
               checking, valid ? "" : " REJECTED");
  }
}

void techniques(const Games& games) {
  constexpr std::uint64_t most_times = 20;
  fmt::print("| Game | Without | Nodes, times | Seconds, times |\n");
  for (const Game game : games) {
    const Run full = solve(game);
    for (const auto& [technique, name] : prover_techniques) {
      const Run run =
          solve(game, Techniques().without(technique), {.nodes = most_times * full.nodes});
      fmt::print("| {0} | {1} | {4}{2:.2f} | {4}{3:.2f} |\n", to_string(game), name,
                 static_cast<double>(run.nodes) / static_cast<double>(full.nodes),
                 run.seconds / full.seconds, run.sign());
    }
  }
}

/// The positions of up to two stones, one of each set of mirror images.
std::vector<Position> openings_of(Game game) {
  std::vector<Position> openings{Position(game)};
  std::set<std::string> seen;
  for (std::size_t i = 0; i < openings.size() && openings[i].stones() < 2; ++i) {
    for (const Move move : openings[i].moves()) {
      const Position next = openings[i].play(move);
      if (seen.insert(to_string(canonical(next))).second) openings.push_back(next);
    }
  }
  return openings;
}

void analyses(const Games& games) {
  fmt::print("| Game | Positions | Seconds for the slowest | Seconds for all |\n");
  for (const Game game : games) {
    double slowest = 0;
    double total = 0;
    const std::vector<Position> openings = openings_of(game);
    for (const Position& position : openings) {
      const double seconds = cpu_seconds([&] { Solver::create()->analyze(position); });
      slowest = std::max(slowest, seconds);
      total += seconds;
    }
    fmt::print("| {} | {} | {:.4f} | {:.4f} |\n", to_string(game), openings.size(), slowest, total);
  }
}

struct Table {
  void (*print)(const Games&);
  std::vector<std::string> games;
};

int run(int argc, char** argv) {
  const std::vector<std::string> boards{"4,4,4", "5,5,4", "6,5,4", "6,6,4",
                                        "7,7,5", "8,4,4", "8,7,5", "9,4,4"};
  const std::map<std::string, Table> tables{
      {"values", {values, boards}},
      {"baseline", {baseline, boards}},
      {"proofs", {proofs, boards}},
      {"techniques", {techniques, {"8,4,4", "8,7,5", "9,9,4", "8,8,5"}}},
      {"analyses", {analyses, {"5,5,4"}}}};

  const std::string name = argc > 1 ? argv[1] : "values";
  if (!tables.contains(name)) {
    fmt::print(stderr,
               "usage: placement_tables values|baseline|proofs|techniques|analyses [GAME]...\n");
    return 2;
  }
  const std::vector<std::string> words(argv + std::min(argc, 2), argv + argc);

  Games games;
  for (const std::string& word : words.empty() ? tables.at(name).games : words) {
    const Result<Game> game = parse_game(word);
    if (!game || game->gravity()) {
      fmt::print(stderr, "{} is not a game without gravity, such as 8,8,5\n", word);
      return 2;
    }
    games.push_back(*game);
  }
  tables.at(name).print(games);
  return 0;
}

}  // namespace
}  // namespace oxo

int main(int argc, char** argv) { return oxo::run(argc, argv); }
