// The package's public answers, which are those of the command with --json.

#include "base/stopwatch.hpp"
#include "bindings/js/wasm/binding.hpp"
#include "coach/coach_json.hpp"
#include "coach/level.hpp"
#include "coach/tree/figure.hpp"

namespace oxo::js {
namespace {

std::optional<double> usual_seconds(std::string_view command) {
  if (command == "solve") return std::nullopt;
  if (command == "review") return coach::review_seconds;
  return command == "puzzle" ? coach::puzzle_seconds : coach::default_seconds;
}

Result<Json> tree_picture(const Position& position, const Json& question) {
  const coach::FigureRequest request{
      {question.value("alphaBeta", false), question.value("fasterWins", false),
       optional_field<int>(question, "depth")},
      optional_field<int>(question, "step"),
      optional_field<int>(question, "levels"),
      question.value("blank", false)};
  return coach::figure_of(position, request).map([](const coach::Figure& figure) {
    return Json{{"svg", coach::to_svg(figure)}};
  });
}

Result<Json> run_command(const Record& record, const Json& question, Limits limits) {
  const Position position = record.position();
  const auto command = question["command"].get<std::string>();
  if (!question.contains("seconds")) limits.seconds = usual_seconds(command);
  if (command == "tree") return tree_picture(position, question);
  if (command == "puzzle") {
    const int moves = question.value("moves", coach::usual_puzzle_moves);
    return coach::find_puzzle(position.game(), moves, question["seed"], limits)
        .map(coach::puzzle_json);
  }
  Solver& solver = solver_for(position.game());
  if (command == "review") {
    const coach::Match match(record);
    return coach::review(solver, match, limits).map([&](const coach::Review& review) {
      return coach::review_json(match, review);
    });
  }
  if (command == "explain") {
    return coach::explain_named(solver, position, optional_field<std::string>(question, "move"),
                                limits)
        .map([&](const auto& found) { return coach::explanation_json(position, found); });
  }
  if (command == "move") {
    return parse_level(question["level"].get<std::string>())
        .and_then(
            [&](Level level) { return solver.move(position, level, limits, question["seed"]); })
        .map(coach::choice_json);
  }

  const Precision precision = question["weak"].get<bool>() ? Precision::value : Precision::distance;
  const Stopwatch stopwatch;
  if (command == "solve") {
    const Evaluation evaluation = solver.solve(position, limits, precision);
    return coach::solution_json(position, evaluation, {solver.nodes(), stopwatch.seconds()});
  }
  const Analysis analysis = solver.analyze(position, limits, precision);
  return coach::analysis_json(position, analysis, solver.estimates(),
                              {solver.nodes(), stopwatch.seconds()});
}

}  // namespace

Result<Json> command_answer(const Json& question, std::string_view text, const Limits& limits) {
  return read_options(question)
      .and_then([&](const ReadOptions& options) { return read_record(text, options); })
      .and_then([&](const Record& record) { return run_command(record, question, limits); });
}

}  // namespace oxo::js
