// The functions that answer in JSON or SVG.

#include <oxo/notation.hpp>

#include "api/convert.hpp"
#include "api/see.hpp"
#include "api/solver_lock.hpp"
#include "api/status.hpp"
#include "coach/tree/figure.hpp"
#include "service/explain.hpp"
#include "service/puzzle.hpp"
#include "service/review.hpp"
#include "service/service.hpp"

using namespace oxo;
using namespace oxo::api;

namespace {

oxo_status answer_with(const char** text, const auto& make) {
  return guarded([&] {
    require(text != nullptr, "the place for the answer is a null pointer");
    thread_local std::string latest;
    latest = make();
    *text = latest.c_str();
  });
}

template <class Request>
std::string json_of(const Request& request, const Record& record, oxo_solver solver,
                    const oxo_limits* limits) {
  const SolverLock lock(solver, limits);
  return service::with_context<Request>(
      lock.searcher(), coach::Match(record), lock.limits(), [&](const service::Context& context) {
        return service::to_line(Request::json(need(request.run(context)), context));
      });
}

std::optional<int> unless_zero(int32_t number) {
  return number != 0 ? std::optional(number) : std::nullopt;
}

}  // namespace

oxo_status oxo_ask(oxo_solver solver, const char* question, const char* text, size_t size,
                   const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    require(question != nullptr && (text != nullptr || size == 0),
            "the question or the text is a null pointer");
    const service::Json asked = need(service::parse_question(question));
    if (asked.contains("ask") && asked["ask"] == "see") return see_answer(asked, {text, size});

    const SolverLock lock(solver, limits, SolverLock::may_be_none);
    const service::Caller caller{[&](const Game&) -> search::Searcher& { return lock.searcher(); },
                                 lock.limits()};
    return service::to_line(need(service::answer(asked, std::string_view(text, size), caller)));
  });
}

oxo_status oxo_explain(oxo_solver solver, const oxo_position* position, const char* move,
                       const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    service::Explain request;
    if (move != nullptr) request.move = move;
    return json_of(request, {from_c(position)}, solver, limits);
  });
}

oxo_status oxo_review(oxo_solver solver, const char* game, const char* text, const char* notation,
                      int32_t turn, const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    return json_of(service::Review(), record_from_c(game, text, notation, turn), solver, limits);
  });
}

oxo_status oxo_puzzle(oxo_solver solver, const char* game, int32_t moves, uint64_t seed,
                      const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    return json_of(service::FindPuzzle{moves, seed}, record_from_c(game, nullptr, nullptr, 0),
                   solver, limits);
  });
}

oxo_status oxo_tree_svg(const oxo_position* position, const oxo_tree_options* options,
                        const char** svg) {
  return answer_with(svg, [&] {
    const oxo_tree_options given = options != nullptr ? *options : oxo_tree_options{};
    const coach::FigureRequest request{
        {given.alpha_beta != 0, given.faster_wins != 0, unless_zero(given.depth)},
        unless_zero(given.step),
        unless_zero(given.levels),
        given.blank != 0};
    return coach::to_svg(need(coach::figure_of(from_c(position), request)));
  });
}
