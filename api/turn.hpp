#pragma once

// A solver is a number, looked up at each call, so that a stale or made-up one is an error and not
// a crash.

#include <oxo.h>

#include <memory>
#include <mutex>
#include <oxo/solver.hpp>

namespace oxo::api {

struct SharedSolver;

oxo_solver add_solver(Solver solver);
void remove_solver(oxo_solver number);
void cancel_search(oxo_solver number);

/// One call's sole use of a solver.
class Turn {
 public:
  Turn(oxo_solver number, const oxo_limits* given);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn();

  Solver& solver() const;
  const Limits& limits() const { return limits_; }

 private:
  std::shared_ptr<SharedSolver> shared_;
  std::unique_lock<std::mutex> lock_;
  Limits limits_;
};

}  // namespace oxo::api
