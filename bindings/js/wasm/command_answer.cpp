// The package's public answers, which are those of the command with --json.

#include "base/stopwatch.hpp"
#include "bindings/js/wasm/binding.hpp"
#include "match/level.hpp"

namespace oxo::js {
namespace {

Result<Json> run_command(const Position& position, const Json& question, Limits limits) {
  const auto command = question["command"].get<std::string>();
  if (command != "solve" && !question.contains("seconds")) limits.seconds = match::default_seconds;
  Solver& solver = solver_for(position.game());
  if (command == "move") {
    return parse_level(question["level"].get<std::string>())
        .and_then(
            [&](Level level) { return solver.move(position, level, limits, question["seed"]); })
        .map(match::choice_json);
  }

  const Precision precision = question["weak"].get<bool>() ? Precision::value : Precision::distance;
  const Stopwatch stopwatch;
  if (command == "solve") {
    const Evaluation evaluation = solver.solve(position, limits, precision);
    return match::solution_json(position, evaluation, {solver.nodes(), stopwatch.seconds()});
  }
  const Analysis analysis = solver.analyze(position, limits, precision);
  return match::analysis_json(position, analysis, {solver.nodes(), stopwatch.seconds()});
}

}  // namespace

Result<Json> command_answer(const Json& question, std::string_view text, const Limits& limits) {
  return read_options(question)
      .and_then([&](const ReadOptions& options) { return read_record(text, options); })
      .and_then(
          [&](const Record& record) { return run_command(record.position(), question, limits); });
}

}  // namespace oxo::js
