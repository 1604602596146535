#include "api/solver_lock.hpp"

#ifndef _WIN32
#include <pthread.h>
#endif

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "api/convert.hpp"
#include "api/status.hpp"

namespace oxo::api {

/// The registry's mutex guards `user` and `is_freed`.
struct SharedSolver {
  SolverOptions options{.memory_bytes = 64 << 10};
  std::unique_ptr<search::Searcher> searcher;  ///< If it is null, it is made when it is needed.
  std::optional<std::thread::id> user;
  bool is_freed = false;
  std::atomic<bool> cancel = false;
};

namespace {

struct Registry {
  std::mutex mutex;
  std::condition_variable released;
  std::map<oxo_solver, std::shared_ptr<SharedSolver>> solvers;
  oxo_solver latest = 0;

  std::shared_ptr<SharedSolver> find(oxo_solver number) const {
    const auto found = solvers.find(number);
    require(found != solvers.end(), "there is no such solver; it may have been freed");
    return found->second;
  }

  // The child has none of the other threads. Their searches stopped half way, so those solvers'
  // tables can be neither used nor freed.
  void recover_from_fork() {
    for (auto& [number, solver] : solvers) {
      if (!solver->user || solver->user == std::this_thread::get_id()) continue;
      [[maybe_unused]] const auto* abandoned = solver->searcher.release();
      solver->user.reset();
    }
    std::construct_at(&released);
    mutex.unlock();
  }
};

// Never destroyed: a garbage collector may free its solvers while the program exits.
Registry& registry() {
  static Registry* const only = [] {
#ifndef _WIN32
    pthread_atfork([] { registry().mutex.lock(); }, [] { registry().mutex.unlock(); },
                   [] { registry().recover_from_fork(); });
#endif
    return new Registry;
  }();
  return *only;
}

}  // namespace

oxo_solver add_solver(const SolverOptions& options) {
  auto solver = std::make_shared<SharedSolver>();
  solver->options = options;
  solver->searcher = std::make_unique<search::Searcher>(need(search::Searcher::create(options)));
  const std::lock_guard lock(registry().mutex);
  registry().solvers[++registry().latest] = std::move(solver);
  return registry().latest;
}

void remove_solver(oxo_solver number) {
  const std::lock_guard lock(registry().mutex);
  const auto solver = registry().find(number);
  solver->is_freed = true;
  solver->cancel = true;
  registry().solvers.erase(number);
  registry().released.notify_all();
}

void cancel_search(oxo_solver number) {
  const std::lock_guard lock(registry().mutex);
  registry().find(number)->cancel = true;
}

SolverLock::SolverLock(oxo_solver number, const oxo_limits* given, bool takes_none)
    : limits_(from_c(given)) {
  std::unique_lock lock(registry().mutex);
  shared_ = number == 0 && takes_none ? std::make_shared<SharedSolver>() : registry().find(number);
  require(shared_->user != std::this_thread::get_id(),
          "a solver cannot be used from its own should_stop");
  const auto is_decided = [&] { return !shared_->user || shared_->is_freed; };
  while (!is_decided() &&
         !registry().released.wait_for(lock, std::chrono::milliseconds(100), is_decided)) {
    lock.unlock();
    if (should_stop(given, 0))
      throw Error{"the wait for the solver was stopped", ErrorCode::cancelled};
    lock.lock();
  }
  require(!shared_->is_freed, "the solver was freed while this call waited for it");
  shared_->user = std::this_thread::get_id();
  shared_->cancel = false;
  limits_.cancel = &shared_->cancel;
  limits_.on_progress = [this, given](const Progress& progress) {
    if (should_stop(given, progress.nodes)) shared_->cancel = true;
  };
}

SolverLock::~SolverLock() {
  const std::lock_guard lock(registry().mutex);
  shared_->user.reset();
  registry().released.notify_all();
}

search::Searcher& SolverLock::searcher() const {
  if (!shared_->searcher) {
    shared_->searcher =
        std::make_unique<search::Searcher>(need(search::Searcher::create(shared_->options)));
  }
  return *shared_->searcher;
}

}  // namespace oxo::api
