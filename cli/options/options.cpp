#include "cli/options/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <oxo/internal/book.hpp>
#include <oxo/notation.hpp>
#include <random>

#include "base/platform.hpp"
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

void refuse_file_name(const std::string& word) {
  const std::string ending = normalized(Path(word).extension().string());
  const auto is_among = [&](std::string_view endings) {
    return std::ranges::count(words(endings, " "), ending) > 0;
  };
  const bool is_image = is_among(".png .jpg .jpeg .webp .bmp .gif .heic");
  std::error_code ignored;
  if (!is_image && !is_among(".sgf .psq .txt .json .csv") &&
      !std::filesystem::is_regular_file(Path(word), ignored))
    return;
  if (has(word, "://")) return;
  throw Failure{Status::bad_input,
                fmt::format("{} is a file's name, not a position; pass it with {}", quote(word),
                            is_image ? "--image" : "--file")};
}

// `count` Solvers or Searchers that share the memory.
template <class Engine>
std::vector<Engine> create(const SearchOptions& options, int count, int threads_each) {
  std::vector<Engine> engines;
  while (std::ssize(engines) < count) {
    engines.push_back(need(Engine::create({.memory_bytes = (options.memory_mib << 20) / count,
                                           .threads = threads_each,
                                           .use_book = !options.no_book})));
  }
  if (const auto& path = options.book_file; path && !options.no_book) {
    const auto check_start = [&](auto start) {
      need(about_file(*path, search::Book::check_start(start)));
    };
    const std::vector<std::byte> book = read_file(*path, max_book_mib, check_start);
    for (Engine& engine : engines) need(about_file(*path, engine.load_book(book)));
  }
  return engines;
}

}  // namespace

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
  Options all{
      {.name = "POSITION",
       .help = "A board (xo./.x./..o) or moves (b2 a1); by default the empty board",
       .set = add_word,
       .repeats = true},
      text("--file", "FILE",
           "Read the position, or a saved game, from this file; - is standard input", file),
  };
  for (Option& option : service::reading_options(reading)) all.push_back(std::move(option));
  return all;
}

std::string PositionOptions::file_text() const {
  if (words) throw Failure{Status::bad_input, "give only one of a position and --file"};
  std::string text = read_text(*file, max_saved_game_bytes >> 20);
  if (!text.empty()) return text;
  throw Failure{Status::bad_input, *file + " is empty; for the empty board, give no position"};
}

Record PositionOptions::record() const {
  if (file) return need(about_file(*file, read_record(file_text(), reading)));
  const auto record = read_record(words.value_or(""), reading);
  if (!record) refuse_file_name(*words);
  return need(record);
}

std::vector<Option> SearchOptions::options() {
  const std::string usual = seconds < service::no_time_limit ? fmt::format("{}", seconds) : "none";
  return {
      number("--time", "SECONDS", fmt::format("Time limit for each search (default {})", usual),
             seconds, 0.0, 1e9),
      number("--threads", "N", "Threads to search with; 0 for every core (default 1)", threads, 0,
             SolverOptions::max_threads),
      memory_option(memory_mib),
      flag("--no-book", "Use no opening book", no_book),
      text("--book-file", "FILE", "Use this opening book, which `oxo merge` wrote", book_file),
  };
}

Solver SearchOptions::make_solver() const {
  return std::move(create<Solver>(*this, 1, threads)[0]);
}

search::Searcher SearchOptions::make_searcher() const {
  return std::move(create<search::Searcher>(*this, 1, threads)[0]);
}

std::vector<search::Searcher> SearchOptions::make_batch_searchers() const {
  return create<search::Searcher>(*this, usable_threads(threads), 1);
}

Limits watched_limits(std::optional<double> seconds) {
  return {.seconds = seconds, .cancel = &interrupted(), .on_progress = show_search};
}

}  // namespace oxo::cli
