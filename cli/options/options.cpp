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

}  // namespace

Option game_option(std::optional<Game>& game) {
  return parsed("--game", "GAME",
                "COLUMNS,ROWS,K[,gravity][,exact], or tictactoe (the default), connect4 or gomoku",
                game, parse_game);
}

Option level_option(Level& level) {
  return parsed("--level", "easy|medium|hard|perfect|1|2|3|4|5|6|7|8",
                "The engine's strength; easy is 2, medium 4 and hard 5 (default perfect)", level,
                parse_level);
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
  const auto set_turn = [this](std::string_view given) {
    return parse_side_name(given).map([&](const std::string& name) {
      const auto side = parse_side(name);
      reading.turn = side ? std::optional(*side) : std::nullopt;
      reading.turn_colour = side ? "" : name;
    });
  };
  return {
      {.name = "POSITION",
       .help = "A board (xo./.x./..o) or moves (b2 a1); by default the empty board",
       .set = add_word,
       .repeats = true},
      text("--file", "FILE",
           "Read the position, or a saved game, from this file; - is standard input", file),
      game_option(reading.game),
      {"--turn", "SIDE", "Who moves on a board, or starts a list of moves: x, o or a disc's colour",
       set_turn},
      parsed("--began", "SIDE", "Who made the first move: x, o or a disc's colour", reading.began,
             parse_side_name),
      number("--game-number", "N", "Which game of a file that holds several, from 1",
             reading.game_number, 1, INT32_MAX),
      parsed("--notation", "columns0|xy|by-column",
             "Columns count from 0; moves are x,y from the top left; or a board goes by columns",
             reading.notation, parse_notation),
  };
}

Record PositionOptions::record() const {
  if (file && words) throw Failure{Status::bad_input, "give only one of a position and --file"};
  if (file) {
    const std::string text = read_text(*file, max_saved_game_bytes >> 20);
    if (text.empty())
      throw Failure{Status::bad_input, *file + " is empty; for the empty board, give no position"};
    return need(about_file(*file, read_record(text, reading)));
  }
  const auto record = read_record(words.value_or(""), reading);
  if (!record) refuse_file_name(*words);
  return need(record);
}

std::vector<Option> SearchOptions::options() {
  const std::string usual = seconds ? fmt::format("{}", *seconds) : "none";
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

std::vector<Solver> SearchOptions::make_batch_solvers() const {
  return make_solvers(usable_threads(threads), 1);
}

std::vector<Solver> SearchOptions::make_solvers(int count, int threads_each) const {
  std::vector<Solver> solvers;
  while (std::ssize(solvers) < count) {
    solvers.push_back(need(Solver::create({.memory_bytes = (memory_mib << 20) / count,
                                           .threads = threads_each,
                                           .use_book = !no_book})));
  }
  if (book_file && !no_book) {
    const auto check_start = [&](auto start) {
      need(about_file(*book_file, search::Book::check_start(start)));
    };
    const std::vector<std::byte> book = read_file(*book_file, max_book_mib, check_start);
    for (Solver& solver : solvers) need(about_file(*book_file, solver.load_book(book)));
  }
  return solvers;
}

Limits watched_limits(std::optional<double> seconds) {
  return {.seconds = seconds, .cancel = &interrupted(), .on_progress = show_search};
}

}  // namespace oxo::cli
