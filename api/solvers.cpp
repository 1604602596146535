// A solver is a number, looked up at each call, so that a stale or made-up one is an error and not
// a crash.

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "api/convert.hpp"
#include "api/status.hpp"

using namespace oxo;
using namespace oxo::api;

namespace {

struct SharedSolver {
  explicit SharedSolver(Solver created) : solver(std::move(created)) {}

  Solver solver;
  std::mutex turn;
  std::atomic<std::thread::id> user;
  std::atomic<bool> cancel = false;
};

class Registry {
 public:
  oxo_solver add(Solver solver) {
    const std::lock_guard lock(mutex_);
    solvers_[++latest_] = std::make_shared<SharedSolver>(std::move(solver));
    return latest_;
  }

  /// A search that is running keeps its solver alive.
  std::shared_ptr<SharedSolver> find(oxo_solver number) {
    const std::lock_guard lock(mutex_);
    const auto found = solvers_.find(number);
    require(found != solvers_.end(), "there is no such solver; it may have been freed");
    return found->second;
  }

  void remove(oxo_solver number) {
    const std::lock_guard lock(mutex_);
    solvers_.erase(number);
  }

 private:
  std::mutex mutex_;
  std::map<oxo_solver, std::shared_ptr<SharedSolver>> solvers_;
  oxo_solver latest_ = 0;
};

// Never destroyed: a garbage collector may free its solvers while the program exits.
Registry& registry() {
  static auto* const only = new Registry;
  return *only;
}

/// One call's sole use of a solver.
class Turn {
 public:
  Turn(oxo_solver number, const oxo_limits* given)
      : shared_(registry().find(number)), limits_(from_c(given)) {
    require(shared_->user != std::this_thread::get_id(),
            "a solver cannot be used from its own should_stop");
    lock_ = std::unique_lock(shared_->turn);
    shared_->user = std::this_thread::get_id();
    shared_->cancel = false;
    limits_.cancel = &shared_->cancel;
    limits_.on_progress = [this, given](const Progress& progress) {
      if (should_stop(given, progress.nodes)) shared_->cancel = true;
    };
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { shared_->user = std::thread::id(); }

  Solver& solver() const { return shared_->solver; }
  const Limits& limits() const { return limits_; }

 private:
  std::shared_ptr<SharedSolver> shared_;
  std::unique_lock<std::mutex> lock_;
  Limits limits_;
};

Precision precision_of(int32_t weak) { return weak != 0 ? Precision::value : Precision::distance; }

}  // namespace

oxo_status oxo_solver_new(const oxo_options* options, oxo_solver* solver) {
  return guarded([&] {
    require(solver != nullptr, "the solver is a null pointer");
    *solver = registry().add(need(Solver::create(from_c(options))));
  });
}

oxo_status oxo_solver_free(oxo_solver solver) {
  return guarded([&] {
    registry().find(solver)->cancel = true;
    registry().remove(solver);
  });
}

oxo_status oxo_clear(oxo_solver solver) {
  return guarded([&] { Turn(solver, nullptr).solver().clear(); });
}

oxo_status oxo_cancel(oxo_solver solver) {
  return guarded([&] { registry().find(solver)->cancel = true; });
}

oxo_status oxo_solve(oxo_solver solver, const oxo_position* position, int32_t weak,
                     const oxo_limits* limits, oxo_evaluation* evaluation) {
  return guarded([&] {
    require(evaluation != nullptr, "the evaluation is a null pointer");
    const Turn turn(solver, limits);
    *evaluation = to_c(turn.solver().solve(from_c(position), turn.limits(), precision_of(weak)));
  });
}

oxo_status oxo_analyze(oxo_solver solver, const oxo_position* position, int32_t weak,
                       const oxo_limits* limits, oxo_analysis* analysis) {
  return guarded([&] {
    require(analysis != nullptr, "the analysis is a null pointer");
    const Turn turn(solver, limits);
    const Position given = from_c(position);
    const auto [evaluation, moves, line] =
        turn.solver().analyze(given, turn.limits(), precision_of(weak));
    analysis->evaluation = to_c(evaluation);
    analysis->move_count = analysis->line_length = 0;
    for (const MoveEvaluation& move : moves) {
      analysis->evaluations[analysis->move_count] = to_c(move.evaluation);
      analysis->moves[analysis->move_count++] = to_c(given.game(), move.move);
    }
    for (const Move move : line) analysis->line[analysis->line_length++] = to_c(given.game(), move);
  });
}

oxo_status oxo_choose(oxo_solver solver, const oxo_position* position, const char* level,
                      uint64_t seed, const oxo_limits* limits, oxo_choice* choice) {
  return guarded([&] {
    require(level != nullptr && choice != nullptr, "the level or the choice is a null pointer");
    const Turn turn(solver, limits);
    const Position given = from_c(position);
    const Choice chosen =
        need(turn.solver().move(given, need(parse_level(level)), turn.limits(), seed));
    *choice = {to_c(given.game(), chosen.move), chosen.proved};
  });
}
