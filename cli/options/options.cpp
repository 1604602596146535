#include "cli/options/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <oxo/notation.hpp>
#include <random>

#include "cli/io/console.hpp"
#include "cli/io/files.hpp"

namespace oxo::cli {
namespace {

constexpr std::size_t max_book_mib = 1024;

void show_search(const Progress& progress) {
  if (progress.seconds < 0.5) return;
  std::string line = fmt::format("Searching: {:.1f} s, {} positions", progress.seconds,
                                 fmt::group_digits(progress.nodes));
  if (!progress.moves.empty()) {
    const auto known = std::ranges::count_if(progress.moves, [](const MoveEvaluation& move) {
      return move.evaluation.value != Value::unknown;
    });
    line += fmt::format(", {} of {} moves known", known, progress.moves.size());
  }
  show_progress(line);
}

}  // namespace

Option game_option(std::optional<Game>& game) {
  return parsed("--game", "GAME",
                "COLUMNS,ROWS,K[,gravity][,exact], or tictactoe (the default), connect4 or gomoku",
                game, parse_game);
}

Option level_option(Level& level) {
  return parsed("--level", "easy|medium|hard|perfect", "The engine's strength (default perfect)",
                level, parse_level);
}

Option seed_option(std::optional<std::uint64_t>& seed) {
  return number("--seed", "N", "Decides the random choices, so that they repeat", seed,
                std::uint64_t{0}, std::uint64_t{UINT64_MAX});
}

Option json_option(bool& json) { return flag("--json", "Print one JSON object a line", json); }

Option memory_option(std::size_t& mib) {
  return number("--memory", "MIB", fmt::format("Memory for the tables (default {})", mib), mib,
                std::size_t{1}, std::size_t{1} << 30);
}

std::uint64_t seed_or_random(std::optional<std::uint64_t> seed) {
  return seed ? *seed : std::random_device{}();
}

std::vector<Option> PositionOptions::options() {
  const auto add_word = [this](std::string_view word) {
    words = words ? fmt::format("{} {}", *words, word) : std::string(word);
    return Result<void>();
  };
  return {
      {.name = "POSITION",
       .help = "A board (xo./.x./..o) or moves (b2 a1); by default the empty board",
       .set = add_word,
       .repeats = true},
      game_option(game),
      parsed("--turn", "x|o", "Who moves when the counts are equal, or starts a list of moves",
             turn, parse_side),
  };
}

Result<Position> PositionOptions::parse(std::string_view text) const {
  return parse_position(game.value_or(Game{}), text, turn);
}

Position PositionOptions::position() const { return need(parse(words.value_or(""))); }

Record PositionOptions::record() const {
  return need(parse_record(game.value_or(Game{}), words.value_or(""), turn));
}

std::vector<Option> SearchOptions::options() {
  const std::string usual = seconds ? fmt::format("{}", *seconds) : "none";
  return {
      number("--time", "SECONDS", fmt::format("Time limit for each search (default {})", usual),
             seconds, 0.0, 1e9),
      number("--threads", "N", "Threads to search with (default 1)", threads, 1,
             SolverOptions::max_threads),
      memory_option(memory_mib),
      flag("--no-book", "Use no opening book", no_book),
      text("--book-file", "FILE", "Use this opening book, which `oxo merge` wrote", book_file),
  };
}

Solver SearchOptions::make_solver() const {
  Solver solver = need(
      Solver::create({.memory_bytes = memory_mib << 20, .threads = threads, .use_book = !no_book}));
  if (book_file && !no_book) {
    need(about_file(*book_file, solver.load_book(read_file(*book_file, max_book_mib))));
  }
  return solver;
}

Limits watched_limits(std::optional<double> seconds) {
  return {.seconds = seconds, .cancel = &interrupted(), .on_progress = show_search};
}

}  // namespace oxo::cli
