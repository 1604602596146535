#include "cli/display/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <oxo/internal/names.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/notation.hpp>
#include <vector>

#include "base/text.hpp"
#include "cli/io/console.hpp"
#include "coach/words.hpp"

namespace oxo::cli {
namespace {

constexpr int largest_ruled_side = 8;     // On a larger board, grid lines would not fit the screen.
constexpr int most_question_marks = 100;  // More would only hide the stones.
constexpr std::string_view faint = "2";

struct Label {
  std::string text;
  std::string_view style;
};

std::string centred(const Label& label, int width) {
  const int spare = std::max(0, width - static_cast<int>(label.text.size()));
  return fmt::format("{:{}}{}{:{}}", "", spare / 2, styled(label.text, label.style), "",
                     spare - spare / 2);
}

constexpr int margin_width = 3;
constexpr int bracketed_width = 3;

bool is_ruled(const Game& game) {
  return std::max(game.columns(), game.rows()) <= largest_ruled_side &&
         margin_width + 1 + game.columns() * (bracketed_width + 1) <= screen_width();
}

// The widest that a cell can be on this screen.
int room_for_cell(const Game& game) {
  const int bar = int{is_ruled(game)};
  return std::max(1, (screen_width() - margin_width - bar) / game.columns() - bar);
}

// `labels` are in Game::index order.
std::string draw_grid(const Game& game, const std::vector<Label>& labels, int width) {
  const bool ruled = is_ruled(game);
  const std::string bar = ruled ? styled("|", faint) : "";
  const auto line = [&](const std::string& margin, const std::string& between, auto label_of) {
    std::string text = fmt::format("{:>2} {}", margin, between);
    for (int column = 0; column < game.columns(); ++column) {
      text += centred(label_of(column), width) + between;
    }
    return text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
  };
  const auto heading = [&](auto name_of_column) {
    return line("", ruled ? " " : "", [&](int column) { return Label{name_of_column(column)}; });
  };
  const auto dashes = [&](int) { return Label{std::string(width, '-'), faint}; };
  const std::string rule = ruled ? line("", styled("+", faint), dashes) : "";

  const auto number = [&](int column) {
    return std::to_string(width < 3 ? (column + 1) % 10 : column + 1);
  };
  std::string text = game.gravity() ? heading(number) : "";
  text += rule;
  for (int row = game.rows() - 1; row >= 0; --row) {
    text += line(std::to_string(row + 1), bar,
                 [&](int column) { return labels[game.index({column, row})]; });
    text += rule;
  }
  return text + heading([](int column) { return std::string(1, column_letter(column)); });
}

std::vector<Label> stone_labels(const Position& position) {
  const Game& game = position.game();
  std::vector<Label> labels(game.cells(), {is_ruled(game) ? "" : ".", faint});
  for (int index = 0; index < game.cells(); ++index) {
    if (const auto stone = position.at(game.cell(index))) {
      labels[index] = {std::string(name_of(*stone)), stone == Side::x ? "1;31" : "1;36"};
    }
  }
  for (const Cell cell : renju::forbidden_cells(position)) labels[game.index(cell)] = {"#", "33"};
  for (const Cell cell : position.winning_cells()) {
    Label& label = labels[game.index(cell)];
    label = {room_for_cell(game) < bracketed_width ? label.text : "[" + label.text + "]", "1;7;32"};
  }
  return labels;
}

std::string_view style_of(Value value) {
  if (value == Value::win) return "32";
  return value == Value::loss ? "33" : "";
}

// "X wins in 2 moves", "wins in 2", "W2" or "W", as `brevity` goes from 0 to 3.
std::string verdict_text(Evaluation evaluation, Side mover, int brevity) {
  if (evaluation.value == Value::unknown) return "?";
  if (brevity == 0) return coach::verdict(evaluation, mover);
  if (brevity == 1) return coach::short_verdict(evaluation);
  if (evaluation.value == Value::draw) return "D";
  const auto moves = coach::winners_moves(evaluation);
  return (evaluation.value == Value::win ? "W" : "L") +
         (moves && brevity == 2 ? std::to_string(*moves) : "");
}

}  // namespace

std::string draw_board(const Position& position, std::optional<Move> last) {
  std::vector<Label> labels = stone_labels(position);
  const int width = std::min(bracketed_width, room_for_cell(position.game()));
  if (last && !position.winner()) {
    Label& label = labels[position.game().index(*last)];
    label = width < bracketed_width ? Label{label.text, "1;4"}
                                    : Label{"(" + label.text + ")", label.style};
  }
  return draw_grid(position.game(), labels, width);
}

std::string draw_reason(const Position& position, const coach::Reason& reason,
                        std::optional<Move> played) {
  const Game& game = position.game();
  std::vector<Label> labels = stone_labels(position);
  for (int number = 0; const auto& [first, second] : reason.pairs) {
    if (game.gravity() && first.column == second.column) {
      labels[game.index(first)] = {to_string(opponent(reason.side)), faint};
      labels[game.index(second)] = {to_string(reason.side), ""};
    } else {
      labels[game.index(first)] = labels[game.index(second)] = {std::to_string(++number), "32"};
    }
  }
  if (played) labels[game.index(*played)] = {fmt::format("{}?", name_of(position.turn())), "1;33"};
  for (const Cell cell : reason.cells) labels[game.index(cell)] = {"*", "1;32"};
  Side side = position.turn();
  for (int ply = 0; ply < reason.shown; ++ply, side = opponent(side)) {
    labels[game.index(reason.line[ply])] = {fmt::format("{}{}", name_of(side), ply + 1),
                                            side == Side::x ? "1;4;31" : "1;4;36"};
  }
  const int width = std::min(is_ruled(game) ? 5 : 4, room_for_cell(game));
  for (const auto& row : reason.rows) {
    for (const Cell cell : row) {
      std::string& text = labels[game.index(cell)].text;
      if (text[0] != '[' && std::ssize(text) + 2 <= width) text = fmt::format("[{}]", text);
    }
  }
  for (Label& label : labels) label.text = label.text.substr(0, width);
  return draw_grid(game, labels, width);
}

std::string refusal_text(const Position& position, std::string_view move, const Error& error) {
  const Game& game = position.game();
  const Result<Move> cell = parse_move(Position(game), move);
  const auto foul = cell ? renju::refusal_of(position, *cell) : std::nullopt;
  if (!foul) return error.message + ".";
  return fmt::format("{}\n{}.", draw_reason(position, {.rows = foul->lines}, *cell), error.message);
}

std::string estimate_text(const Estimate& estimate) {
  return fmt::format("~{}", coach::percent_text(estimate.score));
}

std::string draw_verdicts(const Position& position, const Analysis& analysis) {
  const std::vector<Estimate>& estimates = analysis.estimates;
  const Game& game = position.game();
  std::vector<Label> labels = stone_labels(position);
  for (int brevity = 0;; ++brevity) {
    int width = std::min(bracketed_width, room_for_cell(game));
    for (const auto& [move, evaluation] : analysis.moves) {
      Label& label = labels[game.index(move)];
      if (const auto guess = std::ranges::find(estimates, move, &Estimate::move);
          guess != estimates.end()) {
        label = {brevity < 3 ? std::string(trimmed(estimate_text(*guess), brevity == 2 ? "%" : ""))
                             : "~",
                 "1"};
      } else if (evaluation.value != Value::unknown || game.cells() <= most_question_marks) {
        label = {verdict_text(evaluation, position.turn(), brevity), style_of(evaluation.value)};
      }
      width = std::max(width, static_cast<int>(label.text.size()) + (brevity == 0 ? 2 : 1));
    }
    if (brevity < 3 && width > room_for_cell(game)) continue;

    std::string text = draw_grid(game, labels, std::min(width, room_for_cell(game)));
    const auto is_proved = [](const auto& move) { return move.evaluation.value != Value::unknown; };
    if (std::ranges::none_of(analysis.moves, is_proved)) return text;
    if (brevity == 3) text += "\nW wins, L loses, D draws.\n";
    if (brevity == 2) {
      text += fmt::format("\nW2: {} wins in 2 moves. L2: {} wins in 2 moves. D: a draw.\n",
                          name_of(position.turn()), name_of(opponent(position.turn())));
    }
    return text;
  }
}

}  // namespace oxo::cli
