#include "service/explain.hpp"

#include <oxo/notation.hpp>

namespace oxo::service {

Options Explain::options() {
  return {text("--move", "MOVE", "The move to explain (default a best one)", move)};
}

Result<coach::Explanation> Explain::run(const Context& context) const {
  const auto explain = [&](std::optional<Move> legal) {
    return coach::explain(context.searcher, context.position(), legal, context.budget);
  };
  return move ? parse_move(context.position(), *move).and_then(explain) : explain(std::nullopt);
}

Json Explain::json(const coach::Explanation& explanation, const Context& context) {
  Json json = move_json(context.position(), explanation.move, context.wording);
  json.update(reason_json(explanation.reason));
  if (explanation.reason.is_strategy()) json["side"] = to_string(explanation.reason.side);
  return json;
}

}  // namespace oxo::service
