#pragma once

// The options that several commands share.

#include <cstdint>
#include <optional>
#include <oxo/limits.hpp>
#include <oxo/record.hpp>
#include <oxo/solver.hpp>
#include <string>
#include <vector>

#include "cli/options/command.hpp"
#include "coach/level.hpp"

namespace oxo::cli {

Option game_option(std::optional<Game>& game);
Option level_option(Level& level);
Option seed_option(std::optional<std::uint64_t>& seed);
Option json_option(bool& json);
Option memory_option(std::size_t& mib);

/// The seed that was given, or one that differs from run to run.
std::uint64_t seed_or_random(std::optional<std::uint64_t> seed);

/// POSITION, --file, --game, --turn, --began, --game-number and --notation.
struct PositionOptions {
  std::optional<std::string> words;  ///< Joined by spaces.
  std::optional<std::string> file;
  ReadOptions reading;

  std::vector<Option> options();

  /// What was given. Bad input ends the command.
  Record record() const;
};

/// Limits that show progress on a terminal, and that Ctrl-C cancels.
Limits watched_limits(std::optional<double> seconds = {});

using coach::default_seconds;

/// --time, --threads, --memory, --no-book and --book-file.
struct SearchOptions {
  std::optional<double> seconds;
  int threads = 1;
  std::size_t memory_mib = SolverOptions{}.memory_bytes >> 20;
  bool no_book = false;
  std::optional<std::string> book_file;

  /// Set `seconds` to the command's default first: the help names it.
  std::vector<Option> options();

  Solver make_solver() const { return std::move(make_solvers(1, threads)[0]); }

  /// One for each thread, since lines divide far better than a search does.
  std::vector<Solver> make_batch_solvers() const;

  /// So many that share the memory, with `threads_each`.
  std::vector<Solver> make_solvers(int count, int threads_each) const;

  Limits limits() const { return watched_limits(seconds); }
};

}  // namespace oxo::cli
