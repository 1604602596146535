#include "coach/reason.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>

#include "coach/winning_plan.hpp"
#include "coach/words.hpp"

namespace oxo::coach {
namespace {

Cell above(Cell cell) { return {cell.column, cell.row + 1}; }

// `line` is a move and the reply that wins at once.
Reason immediate_loss(const Position& position, const std::vector<Move>& line) {
  const Side other = opponent(position.turn());
  const ThreatBoard board(position);
  const std::vector<Cell> threats = ThreatBoard(position.play(line[0])).threats(other);
  const auto standing = std::ranges::find_if(threats, [&](Cell c) { return board.is_playable(c); });
  const bool stood = standing != threats.end();
  const Cell cell = stood ? *standing : line[1];
  const std::vector<Cell> row = board.line_won(other, cell);
  const std::string what =
      stood && !position.is_legal(cell)
          ? fmt::format("cannot help, since the block at {} is forbidden: {} wins there",
                        to_string(cell), name_of(other))
      : stood ? fmt::format("does not block {}: {} wins there", to_string(cell), name_of(other))
              : fmt::format("lets {} in above it, to win at {}", name_of(other), to_string(cell));
  return {stood ? ReasonKind::unblocked : ReasonKind::opens_win,
          fmt::format("{} {}, on {}.", to_string(line[0]), what, row_text(row)),
          {line[0], cell},
          1,
          other,
          {cell},
          {row}};
}

std::optional<Reason> decisive_reason(const Position& position, const std::vector<Move>& line,
                                      Value value) {
  if (value == Value::win) return winning_plan(position, line, 0);
  if (value != Value::loss) return std::nullopt;
  return line.size() == 2 && position.play(line[0]).play(line[1]).winner()
             ? immediate_loss(position, line)
             : winning_plan(position, line, 1);
}

}  // namespace

Reason reason_for(const Position& position, const std::vector<Move>& line, Evaluation evaluation) {
  if (auto reason = decisive_reason(position, line, evaluation.value)) return *reason;

  const Side other = opponent(position.turn());
  const std::string move = to_string(line[0]);
  if (const auto row = ThreatBoard(position).line_won(other, line[0]); !row.empty()) {
    const auto text =
        fmt::format("{} blocks {}, who would win on {}.", move, name_of(other), row_text(row));
    return {ReasonKind::blocks, text, line, 1, other, {line[0]}, {row}};
  }
  return plain_reason(position, line, evaluation);
}

Reason plain_reason(const Position& position, const std::vector<Move>& line, Evaluation evaluation,
                    std::string_view facts) {
  const std::string move = to_string(line[0]);
  if (evaluation.value == Value::unknown) {
    return {
        .text = fmt::format("Nothing is proved of {}.{}", move, facts), .line = line, .shown = 1};
  }
  const int shown = std::min(static_cast<int>(line.size()), most_shown);
  const std::string outcome =
      evaluation.value == Value::draw ? "it is a draw" : verdict(evaluation, position.turn());
  const bool is_best = evaluation.value == Value::draw || evaluation.plies;
  const auto best_play = shown > 1 ? fmt::format(" {}: {}", is_best ? "Best play" : "One line",
                                                 moves_text(line, shown))
                                   : "";
  return {.text = fmt::format("With {}, {}.{}{}", move, outcome, facts, best_play),
          .line = line,
          .shown = shown};
}

Reason expected_play(const std::vector<Move>& line) {
  const int shown = std::min(static_cast<int>(line.size()), most_shown);
  return {
      .text = fmt::format("No reason is proved. The search expects {}", moves_text(line, shown)),
      .line = line,
      .shown = shown};
}

std::optional<Reason> wasted_threat(const Position& position, const std::vector<Move>& line) {
  if (!position.game().gravity() || line.size() < 2 || line[1] != above(line[0])) return {};
  const Side side = position.turn();
  const std::vector<Cell> row = ThreatBoard(position).line_won(side, line[1]);
  if (row.empty()) return {};
  const std::string text =
      fmt::format("{} wastes the threat on {}: {} can now block it, at {}.", to_string(line[0]),
                  row_text(row), name_of(opponent(side)), to_string(line[1]));
  return Reason{ReasonKind::wastes_threat, text, line, 2, side, {line[1]}, {row}};
}

}  // namespace oxo::coach
