#include "api/convert.hpp"
#include "api/solver_lock.hpp"
#include "api/status.hpp"
#include "service/analyze.hpp"
#include "service/move.hpp"
#include "service/solve.hpp"

using namespace oxo;
using namespace oxo::api;

namespace {

template <class Request>
auto answer_to(const Request& request, const Position& position, oxo_solver solver,
               const oxo_limits* limits) {
  const SolverLock lock(solver, limits);
  return need(service::run(request, lock.searcher(), coach::Match({position}), lock.limits()));
}

}  // namespace

oxo_status oxo_solver_new(const oxo_options* options, oxo_solver* solver) {
  return guarded([&] {
    require(solver != nullptr, "the solver is a null pointer");
    *solver = add_solver(from_c(options));
  });
}

oxo_status oxo_solver_free(oxo_solver solver) {
  return guarded([&] { remove_solver(solver); });
}

oxo_status oxo_clear(oxo_solver solver) {
  return guarded([&] { SolverLock(solver, nullptr).searcher().clear(); });
}

oxo_status oxo_cancel(oxo_solver solver) {
  return guarded([&] { cancel_search(solver); });
}

oxo_status oxo_solve(oxo_solver solver, const oxo_position* position, int32_t weak,
                     const oxo_limits* limits, oxo_evaluation* evaluation) {
  return guarded([&] {
    require(evaluation != nullptr, "the evaluation is a null pointer");
    *evaluation = to_c(answer_to(service::Solve{weak != 0}, from_c(position), solver, limits));
  });
}

oxo_status oxo_analyze(oxo_solver solver, const oxo_position* position, int32_t weak,
                       const oxo_limits* limits, oxo_analysis* analysis) {
  return guarded([&] {
    require(analysis != nullptr, "the analysis is a null pointer");
    const Position given = from_c(position);
    const auto [evaluation, moves, line, estimates] =
        answer_to(service::Analyze{weak != 0}, given, solver, limits);
    analysis->evaluation = to_c(evaluation);
    analysis->move_count = analysis->estimate_count = 0;
    for (const MoveEvaluation& move : moves) {
      analysis->evaluations[analysis->move_count] = to_c(move.evaluation);
      analysis->moves[analysis->move_count++] = to_c(given.game(), move.move);
    }
    const auto set_line = [&](auto& target, const std::vector<Move>& played) {
      target.line_length = 0;
      for (const Move move : played) target.line[target.line_length++] = to_c(given.game(), move);
    };
    set_line(*analysis, line);
    static_assert(OXO_MAX_ESTIMATES == Solver::max_estimates);
    for (const Estimate& estimate : estimates) {
      oxo_estimate& target = analysis->estimates[analysis->estimate_count++];
      target.score = estimate.score;
      set_line(target, estimate.line);
    }
  });
}

oxo_status oxo_choose(oxo_solver solver, const oxo_position* position, const char* level,
                      uint64_t seed, const oxo_limits* limits, oxo_choice* choice) {
  return guarded([&] {
    require(level != nullptr && choice != nullptr, "the level or the choice is a null pointer");
    const Position given = from_c(position);
    const Choice chosen =
        answer_to(service::ChooseMove{need(parse_level(level)), seed}, given, solver, limits);
    *choice = {to_c(given.game(), chosen.move), chosen.proved};
  });
}
