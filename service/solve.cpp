#include "service/solve.hpp"

namespace oxo::service {

Options Solve::options() { return {flag("--weak", "Find only the value, which is faster", weak)}; }

Result<Evaluation> Solve::run(const Context& context) const {
  return context.searcher.solve(context.position(), context.budget,
                                weak ? Precision::value : Precision::distance);
}

Json Solve::json(Evaluation evaluation, const Context& context) {
  return solution_json(context.position(), evaluation,
                       {context.budget.nodes(), context.budget.seconds()}, context.wording);
}

}  // namespace oxo::service
