#include "service/analyze.hpp"

#include <oxo/internal/renju.hpp>

#include "service/solve.hpp"

namespace oxo::service {

Options Analyze::options() {
  return {flag("--weak", "Find only the values, which is faster", weak)};
}

Result<Analysis> Analyze::run(const Context& context) const {
  return context.searcher.analyze(context.position(), context.budget,
                                  weak ? Precision::value : Precision::distance);
}

Json Analyze::json(const Analysis& analysis, const Context& context) {
  Json json = Solve::json(analysis.evaluation, context);
  json["moves"] =
      moves_json(context.position(), analysis.moves, analysis.estimates, context.wording);
  json["line"] = cells_json(analysis.line);
  const Position& position = context.position();
  if (position.game().renju() && position.turn() == Side::x)
    json["forbidden"] = cells_json(renju::forbidden_cells(position));
  return json;
}

}  // namespace oxo::service
