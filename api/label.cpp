#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <oxo/notation.hpp>
#include <vector>

#include "api/convert.hpp"
#include "api/status.hpp"
#include "base/platform.hpp"

namespace oxo::api {
namespace {

/// Workers take the boards one at a time, and the calling thread only watches.
class Labeller {
 public:
  Labeller(Game game, const std::int8_t* boards, std::size_t count, std::int8_t* values,
           std::int16_t* plies)
      : game_(game), boards_(boards), count_(count), values_(values), plies_(plies) {}

  void run(SolverOptions options, const oxo_limits* given) {
    for (std::size_t index = 0; index < count_; ++index)
      position_at(index);  // Before any long work.
    Limits limits = from_c(given);
    limits.cancel = &cancel_;
    const int threads = usable_threads(std::exchange(options.threads, 1));
    options.memory_bytes /= threads;

    std::vector<Solver> solvers;
    while (std::ssize(solvers) < threads) solvers.push_back(need(Solver::create(options)));
    std::vector<std::future<void>> workers;
    workers.reserve(threads);
    for (Solver& solver : solvers) {
      workers.push_back(std::async(std::launch::async, [&] { work(solver, limits); }));
    }
    for (auto& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (should_stop(given, done_)) cancel_ = true;
      }
      worker.get();
    }
    if (cancel_) throw Error{"the labelling was stopped", ErrorCode::cancelled};
  }

 private:
  Position position_at(std::size_t index) const {
    const std::span cells(boards_ + index * game_.cells(), game_.cells());
    auto position = board_from_c(game_, cells, {});
    if (position && position->turn() != (position->stones() % 2 == 0 ? Side::x : Side::o)) {
      position = fail(ErrorCode::impossible_position, "this board could arise only if O had begun");
    }
    return need(position.map_error([&](const Error& error) {
      return Error{fmt::format("board {}: {}", index, error.message), error.code};
    }));
  }

  void work(Solver& solver, const Limits& limits) {
    for (std::size_t index = next_++; index < count_ && !cancel_; index = next_++) {
      label(index, solver, limits);
      ++done_;
    }
  }

  void label(std::size_t index, Solver& solver, const Limits& limits) const {
    const int width = game_.gravity() ? game_.columns() : game_.cells();
    std::fill_n(values_ + index * width, width, OXO_ILLEGAL);
    if (plies_ != nullptr) std::fill_n(plies_ + index * width, width, 0);

    const Position position = position_at(index);
    const Precision precision = plies_ != nullptr ? Precision::distance : Precision::value;
    for (const Move move : position.moves()) {
      const auto [value, plies] = to_c(solver.solve(position.play(move), limits, precision));
      const std::size_t place =
          index * width + (game_.gravity() ? move.column : reading_index(game_, move));
      values_[place] = static_cast<std::int8_t>(value == OXO_UNKNOWN ? value : -value);
      if (plies_ != nullptr) plies_[place] = static_cast<std::int16_t>(plies + 1);
    }
  }

  Game game_;
  const std::int8_t* boards_;
  std::size_t count_;
  std::int8_t* values_;
  std::int16_t* plies_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> cancel_ = false;
};

}  // namespace
}  // namespace oxo::api

oxo_status oxo_label(const char* game, const int8_t* boards, size_t count,
                     const oxo_options* options, const oxo_limits* limits, int8_t* values,
                     int16_t* plies) {
  using namespace oxo::api;
  return guarded([&] {
    require(game != nullptr && (count == 0 || (boards != nullptr && values != nullptr)),
            "the game, the boards or the values are a null pointer");
    require(count <= PTRDIFF_MAX / OXO_MAX_CELLS / 2, "no memory holds that many boards");
    Labeller(need(oxo::parse_game(game)), boards, count, values, plies)
        .run(from_c(options), limits);
  });
}
