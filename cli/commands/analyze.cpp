#include "service/analyze.hpp"

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/notation.hpp>
#include <span>

#include "cli/commands/commands.hpp"
#include "cli/display/drawing.hpp"
#include "cli/options/query.hpp"
#include "coach/words.hpp"

namespace oxo::cli {
namespace {

using Estimates = std::span<const Estimate>;

std::string spelled(std::span<const Move> line) {
  std::string text;
  for (const Move move : line) text += " " + to_string(move);
  return text;
}

std::string as_line(const Position& position, const Analysis& analysis) {
  std::string line = coach::summary(position, analysis.evaluation);
  for (const auto& [move, evaluation] : analysis.moves) {
    line += fmt::format("; {} {}", to_string(move), coach::short_verdict(evaluation));
  }
  return line;
}

std::string estimates_text(const Position& position, Estimates estimates) {
  constexpr std::size_t longest_line = 14;
  std::string text = fmt::format("\nEstimates, unproved, of the points that {} can expect:",
                                 name_of(position.turn()));
  for (const Estimate& estimate : estimates) {
    const std::span line(estimate.line);
    text += fmt::format("\n  {:>4} {}", estimate_text(estimate),
                        spelled(line.first(std::min(line.size(), longest_line))));
  }
  return text;
}

std::string as_picture(const Position& position, const Analysis& analysis) {
  const Estimates estimates = analysis.estimates;
  std::string text = fmt::format("{}\n{}.", draw_verdicts(position, analysis),
                                 coach::summary(position, analysis.evaluation));
  if (!estimates.empty()) {
    text += estimates_text(position, estimates);
  } else if (!analysis.line.empty()) {
    text += "\nBest line:" + spelled(analysis.line);
  }
  if (!renju::forbidden_cells(position).empty()) text += "\nCells marked # are forbidden to X.";
  const auto is_unknown = [&](const MoveEvaluation& move) {
    return move.evaluation.value == Value::unknown &&
           std::ranges::count(estimates, move.move, &Estimate::move) == 0;
  };
  if (std::ranges::any_of(analysis.moves, is_unknown)) {
    text += "\nMoves without a verdict were not solved in time; a longer --time may settle them.";
  }
  return text;
}

}  // namespace

Command analyze_command() {
  const auto asked = std::make_shared<OperationQuery<service::Analyze>>();
  const auto as_text = [&query = asked->query](const Analysis& analysis,
                                               const service::Context& context) {
    return (query.batch ? as_line : as_picture)(context.position(), analysis);
  };
  return {
      "analyze",
      "Show what every move leads to, and a best line",
      {"oxo analyze ox./o.x/x.o", "oxo analyze --game 5,5,4 c3",
       "oxo analyze --game connect4 --json 4453", "oxo analyze --game gomoku --time 0.5 h8 i9 j7"},
      asked->options(),
      [=] { return asked->query.run(asked->answering(as_text)); }};
}

}  // namespace oxo::cli
