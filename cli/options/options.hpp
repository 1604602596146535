#pragma once

// The options that several commands share.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/options/command.hpp"
#include "service/move.hpp"
#include "service/position.hpp"

namespace oxo::cli {

using service::default_seconds;
using service::game_option;
using service::seed_option;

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
  std::string file_text() const;
  Record record() const;
};

/// Limits that show progress on a terminal, and that Ctrl-C cancels.
Limits watched_limits(std::optional<double> seconds = {});

/// --time, --threads, --memory, --no-book and --book-file.
struct SearchOptions {
  double seconds = service::no_time_limit;
  int threads = 1;
  std::size_t memory_mib = SolverOptions{}.memory_bytes >> 20;
  bool no_book = false;
  std::optional<std::string> book_file;

  /// Set `seconds` to the command's default first: the help names it.
  std::vector<Option> options();

  Solver make_solver() const;
  search::Searcher make_searcher() const;

  /// One for each thread, sharing the memory, since lines divide far better than a search does.
  std::vector<search::Searcher> make_batch_searchers() const;

  Limits limits() const { return watched_limits(seconds); }
};

}  // namespace oxo::cli
