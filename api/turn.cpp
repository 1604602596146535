#include "api/turn.hpp"

#include <atomic>
#include <map>
#include <thread>

#include "api/convert.hpp"
#include "api/status.hpp"

namespace oxo::api {

struct SharedSolver {
  explicit SharedSolver(Solver created) : solver(std::move(created)) {}

  Solver solver;
  std::mutex turn;
  std::atomic<std::thread::id> user;
  std::atomic<bool> cancel = false;
};

namespace {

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

}  // namespace

oxo_solver add_solver(Solver solver) { return registry().add(std::move(solver)); }

void remove_solver(oxo_solver number) {
  cancel_search(number);
  registry().remove(number);
}

void cancel_search(oxo_solver number) { registry().find(number)->cancel = true; }

Turn::Turn(oxo_solver number, const oxo_limits* given)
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

Turn::~Turn() { shared_->user = std::thread::id(); }

Solver& Turn::solver() const { return shared_->solver; }

}  // namespace oxo::api
