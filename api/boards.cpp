// The functions that answer for many boards at once, a board to a thread.

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>
#include <thread>
#include <vector>

#include "api/convert.hpp"
#include "api/status.hpp"
#include "base/platform.hpp"
#include "base/random.hpp"
#include "service/move.hpp"
#include "service/solve.hpp"

namespace oxo::api {
namespace {

/// The calling thread works too, and is the one that asks `should_stop`.
class Batch {
 public:
  using Work =
      std::function<void(std::size_t index, const Position&, search::Searcher&, const Limits&)>;

  Batch(const oxo_boards* boards, const void* output, const oxo_limits* limits) : given_(limits) {
    require(boards != nullptr && boards->game != nullptr &&
                (boards->count == 0 || (boards->cells != nullptr && output != nullptr)),
            "the game, the boards or the output are a null pointer");
    require(boards->count <= PTRDIFF_MAX / OXO_MAX_CELLS / 2, "no memory holds that many boards");
    boards_ = *boards;
    game_ = need(parse_game(boards->game));
  }

  /// How many moves a board has outputs for, and where a move's is.
  int width() const { return game_.gravity() ? game_.columns() : game_.cells(); }
  int action_of(Move move) const {
    return game_.gravity() ? move.column : reading_index(game_, move);
  }

  void run(SolverOptions options, const Work& work) {
    for (std::size_t index = 0; index < boards_.count && !is_stopped(); ++index) position_at(index);
    const int threads = usable_threads(std::exchange(options.threads, 1));
    options.memory_bytes /= threads;
    std::vector<search::Searcher> searchers;
    while (std::ssize(searchers) < threads)
      searchers.push_back(need(search::Searcher::create(options)));

    run_on_threads(threads, [&](int thread) {
      try {
        take_boards(searchers[thread], thread == 0, work);
      } catch (...) {
        const std::lock_guard lock(failing_);
        failure_ = std::current_exception();
        cancel_ = true;
      }
      while (thread == 0 && done_ < boards_.count && !is_stopped()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    });
    if (failure_) std::rethrow_exception(failure_);
    if (cancel_) throw Error{"the work on the boards was stopped", ErrorCode::cancelled};
  }

 private:
  Position position_at(std::size_t index) const {
    TurnClues clues{.began = Side::x};
    if (boards_.turns != nullptr) clues = {.turn = side_from_c(boards_.turns[index])};
    const std::span cells(boards_.cells + index * game_.cells(), game_.cells());
    return need(board_from_c(game_, cells, clues).map_error([&](const Error& error) {
      return Error{fmt::format("board {}: {}", index, error.message), error.code, error.choices};
    }));
  }

  void take_boards(search::Searcher& searcher, bool is_caller, const Work& work) {
    Limits limits = from_c(given_);
    limits.cancel = &cancel_;
    if (is_caller) limits.on_progress = [&](const Progress&) { is_stopped(); };
    for (std::size_t index = next_++; index < boards_.count && !cancel_; index = next_++) {
      work(index, position_at(index), searcher, limits);
      ++done_;
      if (is_caller) is_stopped();
    }
  }

  bool is_stopped() {
    if (stopwatch_.seconds() < next_question_) return cancel_;
    next_question_ = stopwatch_.seconds() + 0.05;
    if (should_stop(given_, done_)) cancel_ = true;
    return cancel_;
  }

  oxo_boards boards_{};
  Game game_;
  const oxo_limits* given_;
  Stopwatch stopwatch_;
  double next_question_ = 0.05;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> cancel_ = false;
  std::mutex failing_;
  std::exception_ptr failure_;
};

}  // namespace
}  // namespace oxo::api

using namespace oxo;
using namespace oxo::api;

oxo_status oxo_label_boards(const oxo_boards* boards, const oxo_options* options,
                            const oxo_limits* limits, int8_t* values, int16_t* plies) {
  return guarded([&] {
    Batch batch(boards, values, limits);
    const service::Solve solve{.weak = plies == nullptr};
    batch.run(from_c(options), [&](std::size_t index, const Position& position,
                                   search::Searcher& searcher, const Limits& each) {
      const std::size_t first = index * batch.width();
      std::fill_n(values + first, batch.width(), OXO_ILLEGAL);
      if (plies != nullptr) std::fill_n(plies + first, batch.width(), 0);
      for (const Move move : position.moves()) {
        const coach::Match next({position.play(move)});
        const auto [value, distance] = to_c(*service::run(solve, searcher, next, each));
        const std::size_t place = first + batch.action_of(move);
        values[place] = static_cast<int8_t>(value == OXO_UNKNOWN ? value : -value);
        if (plies != nullptr) plies[place] = static_cast<int16_t>(distance + 1);
        if (each.on_progress)
          each.on_progress({});  // Each search may be too short to report progress itself.
      }
    });
  });
}

oxo_status oxo_label(const char* game, const int8_t* boards, size_t count,
                     const oxo_options* options, const oxo_limits* limits, int8_t* values,
                     int16_t* plies) {
  const oxo_boards all{game, boards, nullptr, count};
  return oxo_label_boards(&all, options, limits, values, plies);
}

oxo_status oxo_choose_boards(const oxo_boards* boards, const char* level, uint64_t seed,
                             const oxo_options* options, const oxo_limits* limits, int16_t* moves) {
  return guarded([&] {
    require(level != nullptr, "the level is a null pointer");
    Batch batch(boards, moves, limits);
    const Level strength = need(parse_level(level));
    batch.run(from_c(options), [&](std::size_t index, const Position& position,
                                   search::Searcher& searcher, const Limits& each) {
      const service::ChooseMove choose{strength, Random(seed).next() + index};
      const Result<Choice> choice = service::run(choose, searcher, coach::Match({position}), each);
      moves[index] = static_cast<int16_t>(choice ? batch.action_of(choice->move) : -1);
    });
  });
}
