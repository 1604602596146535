#include "coach/strategy_reason.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "coach/words.hpp"

namespace oxo::coach {
namespace {

std::string_view parity_of(int row) { return row % 2 == 0 ? "odd" : "even"; }

std::string pairing_text(const Reason& reason) {
  const std::string_view other = name_of(opponent(reason.side));
  if (reason.pairs.empty()) return fmt::format("{} has no open line left.", other);
  return fmt::format(
      "{} answers each of these cells with its partner, and {} can complete no line: {}.",
      name_of(reason.side), other, pairs_text(reason.pairs));
}

std::string follow_up_text(const Reason& reason, const Game& game) {
  const std::string_view owner = name_of(reason.side);
  const std::string_view other = name_of(opponent(reason.side));
  std::vector<Pair> spares;
  std::string turned;
  for (const auto& [lower, upper] : reason.pairs) {
    if (lower.column != upper.column) {
      spares.push_back({lower, upper});
    } else if (upper.row == game.rows() - 2) {
      turned += fmt::format("{}{}", turned.empty() ? "" : " and ", column_letter(upper.column));
    }
  }
  std::string text = fmt::format("{} answers each move in the same column", owner);
  if (!spares.empty()) text += fmt::format(", except for the pairs {}", pairs_text(spares));
  text += fmt::format(". The {} rows then fall to {}", parity_of(game.rows() - 1), owner);
  if (!turned.empty())
    text += fmt::format(", or in column {} the {} rows", turned, parity_of(game.rows()));
  text += fmt::format(", and {} can complete no line.", other);
  if (reason.rows.empty()) return text;
  return fmt::format(
      "{} {} completes {} with {}, since {} must always play the cell below.", text, owner,
      row_text(reason.rows[0]),
      replaced(moves_text(reason.cells, static_cast<int>(reason.cells.size())), " ", " and "),
      other);
}

Reason told(const Position& position, std::vector<Move> line, const Position& reached,
            const Strategy& strategy) {
  const bool gravity = position.game().gravity();
  Reason reason{.kind = gravity ? ReasonKind::follow_up : ReasonKind::pairing,
                .line = std::move(line),
                .side = opponent(reached.turn()),
                .pairs = strategy.pairs};
  reason.shown = static_cast<int>(reason.line.size());
  for (const Cell cell : strategy.winning_line) {
    if (!reached.at(cell)) reason.cells.push_back(cell);
  }
  if (!reason.cells.empty()) reason.rows = {strategy.winning_line};

  const std::string goal = reason.rows.empty() ? "hold the draw" : "win";
  const std::string lead =
      reason.shown == 1 ? ""
                        : fmt::format("{} {}, ", reason.shown == 2 ? "After" : "In one line, after",
                                      moves_text(reason.line, reason.shown));
  reason.text =
      fmt::format("{} lets {} {} by {}. {}{}", to_string(reason.line[0]), name_of(reason.side),
                  goal, gravity ? "following up" : "a pairing", lead,
                  gravity ? follow_up_text(reason, position.game()) : pairing_text(reason));
  return reason;
}

}  // namespace

std::optional<Reason> strategy_reason(const Position& position, const std::vector<Move>& line,
                                      Side owner, bool must_win, search::Budget& budget) {
  if (must_win && !position.game().gravity()) return std::nullopt;
  Position current = position;
  for (int ply = 0; ply < most_shown && !current.is_over(); current = current.play(line[ply++])) {
    const bool has_move = ply < std::ssize(line);
    std::vector<Move> tries;
    if (has_move) tries = {line[ply]};
    if (ply > 0 && !budget.is_spent())
      std::ranges::copy(current.moves(), std::back_inserter(tries));
    for (const Move move : current.turn() == owner ? tries : std::vector<Move>()) {
      const Position reached = current.play(move);
      const std::optional<Strategy> strategy = find_strategy(reached);
      if (!strategy || (must_win && strategy->winning_line.empty())) continue;
      std::vector<Move> shown(line.begin(), line.begin() + ply);
      shown.push_back(move);
      return told(position, std::move(shown), reached, *strategy);
    }
    if (!has_move) break;
  }
  return std::nullopt;
}

std::string pairs_text(std::span<const Pair> pairs) {
  std::string text;
  for (const auto& [first, second] : pairs) {
    text += fmt::format("{}{}/{}", text.empty() ? "" : " ", to_string(first), to_string(second));
  }
  return text;
}

}  // namespace oxo::coach
