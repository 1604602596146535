#include <algorithm>
#include <memory>
#include <oxo/notation.hpp>

#include "base/stopwatch.hpp"
#include "cli/commands/commands.hpp"
#include "cli/display/drawing.hpp"
#include "cli/options/query.hpp"
#include "match/json.hpp"
#include "match/words.hpp"

namespace oxo::cli {
namespace {

std::string as_line(const Position& position, const Analysis& analysis) {
  std::string line = match::summary(position, analysis.evaluation);
  for (const auto& [move, evaluation] : analysis.moves) {
    line += fmt::format("; {} {}", to_string(move), match::short_verdict(evaluation));
  }
  return line;
}

std::string as_picture(const Position& position, const Analysis& analysis) {
  std::string text = fmt::format("{}\n{}.", draw_verdicts(position, analysis),
                                 match::summary(position, analysis.evaluation));
  if (!analysis.line.empty()) {
    const bool proved = analysis.evaluation.value != Value::unknown;
    text += proved ? "\nBest line:" : "\nBest guess, unproved:";
    for (const Move move : analysis.line) text += " " + to_string(move);
  }
  const auto is_unknown = [](const auto& move) { return move.evaluation.value == Value::unknown; };
  if (std::ranges::any_of(analysis.moves, is_unknown)) {
    text += "\nMoves marked ? were not solved in time; a longer --time may settle them.";
  }
  return text;
}

struct AnalyzeRequest {
  Query query{.search = {.seconds = default_seconds}};
  bool weak = false;

  Result<std::string> operator()(Solver& solver, const Position& position) const {
    const Stopwatch stopwatch;
    const Analysis analysis = solver.analyze(position, query.search.limits(),
                                             weak ? Precision::value : Precision::distance);
    const match::Effort effort{solver.nodes(), stopwatch.seconds()};
    if (query.json) return match::to_line(match::analysis_json(position, analysis, effort));
    return query.batch ? as_line(position, analysis) : as_picture(position, analysis);
  }
};

}  // namespace

Command analyze_command() {
  const auto request = std::make_shared<AnalyzeRequest>();
  Command command{"analyze",
                  "Show what every move leads to, and a best line",
                  {"oxo analyze ox./o.x/x.o", "oxo analyze --game 5,5,4 c3",
                   "oxo analyze --game connect4 --json 4453"},
                  request->query.options(),
                  [request] { return request->query.run(std::cref(*request)); }};
  command.add({flag("--weak", "Find only the values, which is faster", request->weak)});
  return command;
}

}  // namespace oxo::cli
