#pragma once

// A solver is a number, looked up at each call, so that a stale or made-up one is an error and not
// a crash.

#include <oxo.h>

#include <memory>

#include "service/operation.hpp"

namespace oxo::api {

struct SharedSolver;

oxo_solver add_solver(const SolverOptions& options);

/// Stops its search, and fails the calls that wait for it.
void remove_solver(oxo_solver number);
void cancel_search(oxo_solver number);

/// One call's exclusive use of a solver. While it waits for the lock, it polls `should_stop`.
class SolverLock {
 public:
  /// The number 0 then stands for a small solver that lasts for this call.
  static constexpr bool may_be_none = true;

  SolverLock(oxo_solver number, const oxo_limits* given, bool takes_none = false);
  SolverLock(const SolverLock&) = delete;
  SolverLock& operator=(const SolverLock&) = delete;
  ~SolverLock();

  search::Searcher& searcher() const;
  const Limits& limits() const { return limits_; }

 private:
  std::shared_ptr<SharedSolver> shared_;
  Limits limits_;
};

}  // namespace oxo::api
