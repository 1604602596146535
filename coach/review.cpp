#include "coach/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <oxo/internal/names.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "coach/explain.hpp"
#include "coach/likely_mistakes.hpp"
#include "coach/words.hpp"

namespace oxo::coach {
namespace {

using search::Bounds;

// These need no search, so they are named even where the values are unknown or do not change.
std::optional<Mistake> oversight(const Position& position, Move move) {
  const Position next = position.play(move);
  if (next.is_over()) return std::nullopt;
  const ThreatBoard board(position);
  Mistake found{.is_oversight = true};
  if (const std::vector<Cell> wins = board.threats(position.turn()); !wins.empty()) {
    for (const Cell win : wins) found.better.push_back({win, {Value::win, 1}});
    found.reason = reason_for(position, {wins[0]}, {Value::win, 1});
    found.reason.text.insert(0, "Instead, ");
    return found;
  }
  const std::vector<Cell> threats = board.threats(next.turn());
  if (threats.size() != 1 || threats[0] == move) return std::nullopt;
  found.better = {{threats[0], {}}};
  found.reason = reason_for(position, {move, threats[0]}, {Value::loss, 2});
  return found;
}

void find_mistakes(const Match& match, const std::vector<Bounds>& bounds, Review& review) {
  for (int ply = 0; ply < match.plies(); ++ply) {
    const Position& position = match.position_at(ply);
    const Value from = search::evaluation_of(bounds[ply], position).value;
    const Value to = search::evaluation_of(-bounds[ply + 1], position).value;
    const bool is_known = from != Value::unknown && to != Value::unknown;
    if (is_known && to < from) {
      review.mistakes.push_back({ply, from, to});
      continue;
    }
    if (!is_known && from != Value::loss && to != Value::win) review.unproved.push_back(ply);
    if (auto missed = oversight(position, match.moves()[ply])) {
      review.oversights.push_back({ply, from, to, missed->better, missed->reason, {}, true});
    }
  }
}

bool is_missed_win(const Mistake& oversight) { return oversight.reason.kind == ReasonKind::wins; }

// The latest first, since they are the cheapest: each may take a few times its share of what is
// left.
void for_each_mistake(std::vector<Mistake>& mistakes, Budget& budget, const auto& work) {
  for (auto left = std::ssize(mistakes); left > 0; --left) {
    Budget part(budget, 3.0 / static_cast<double>(left + 2));
    work(mistakes[left - 1], part);
  }
}

// "a1, b2 or c3"; a long list is cut short.
std::string alternatives(const std::vector<MoveEvaluation>& moves) {
  constexpr int longest = 6;
  const int count = std::min(longest, static_cast<int>(moves.size()));
  std::string text = to_string(moves[0].move);
  for (int i = 1; i < count; ++i) {
    text += fmt::format("{} {}", i + 1 < count ? "," : " or", to_string(moves[i].move));
  }
  return text;
}

}  // namespace

Result<Review> review(Searcher& searcher, const Match& match, Budget& budget) {
  if (match.plies() == 0 && match.position().stones() > 0) {
    return fail(ErrorCode::invalid_argument,
                "a board does not show the order of its moves; give the game as a list of moves");
  }
  Review result;
  std::vector<Bounds> bounds(match.plies() + 1, search::any_score);
  const auto note_evaluations = [&] {
    result.evaluations.clear();
    for (int ply = 0; ply <= match.plies(); ++ply) {
      result.evaluations.push_back(search::evaluation_of(bounds[ply], match.position_at(ply)));
    }
  };
  Budget for_values(budget, 0.5);
  searcher.probe_game(match.positions(), search::value_window, for_values, bounds);
  note_evaluations();
  find_mistakes(match, bounds, result);

  Budget for_estimates(budget, 0.5);
  result.likely = likely_mistakes(searcher, match, result, for_estimates);
  Budget for_guesses(budget, 0.4);
  for_each_mistake(result.likely, for_guesses, [&](Mistake& mistake, Budget& part) {
    mistake.reason =
        explain_likely_mistake(searcher, match.position_at(mistake.ply), mistake.from, mistake.to,
                               mistake.reason.line, mistake.better[0].move, part);
  });

  Budget for_moves(budget, 0.6);
  for_each_mistake(result.mistakes, for_moves, [&](Mistake& mistake, Budget& part) {
    const int score = mistake.from == Value::win ? 1 : 0;
    for (const Move move :
         searcher.moves_reaching(match.position_at(mistake.ply), score, part).moves) {
      mistake.better.push_back({move, {mistake.from}});
    }
  });
  Budget for_reasons(budget, 0.9);
  for_each_mistake(result.mistakes, for_reasons, [&](Mistake& mistake, Budget& part) {
    mistake.reason =
        explain_mistake(searcher, match.position_at(mistake.ply), match.moves()[mistake.ply],
                        mistake.from, mistake.to, mistake.better, part);
  });

  // The distances are only for the page's chart, so they get little time.
  constexpr std::uint64_t nodes_for_distances = 2'000'000;
  Budget for_distances(budget, 0.2, nodes_for_distances);
  searcher.probe_game(match.positions(), search::full_window, for_distances, bounds);
  note_evaluations();
  return result;
}

std::vector<Mistake> all_mistakes(const Review& review) {
  std::vector<Mistake> certain;
  std::vector<Mistake> all;
  const auto ply = &Mistake::ply;
  std::ranges::merge(review.mistakes, review.oversights, std::back_inserter(certain), {}, ply, ply);
  std::ranges::merge(certain, review.likely, std::back_inserter(all), {}, ply, ply);
  return all;
}

std::string mistake_text(const Match& match, const Mistake& mistake) {
  const Position& before = match.position_at(mistake.ply);
  std::string outcome =
      mistake.chances
          ? fmt::format("was likely a mistake: its chances fell from about {} to {}",
                        percent_text(mistake.chances->before), percent_text(mistake.chances->after))
          : fmt::format("turned a {} into a {}", to_string(mistake.from), to_string(mistake.to));
  if (mistake.is_oversight)
    outcome = is_missed_win(mistake) ? "missed a win in one" : "missed a block";
  return fmt::format("Move {}: {}'s {} {}.", before.stones() / 2 + 1, name_of(before.turn()),
                     to_string(match.moves()[mistake.ply]), outcome);
}

std::string advice_text(const Mistake& mistake) {
  if (mistake.chances) return fmt::format("Playing {} looks better.", alternatives(mistake.better));
  if (mistake.is_oversight) {
    return fmt::format("Playing {} would have {}.", alternatives(mistake.better),
                       is_missed_win(mistake) ? "won at once" : "blocked");
  }
  if (mistake.better.empty()) return "The time ended before a better move was found.";
  return fmt::format("Playing {} would have {}.", alternatives(mistake.better),
                     mistake.from == Value::win ? "won" : "held the draw");
}

std::string review_summary(const Match& match, const Review& review) {
  const auto made_by = [&](Side side) {
    const auto mover = [&](const Mistake& mistake) {
      return match.position_at(mistake.ply).turn();
    };
    return std::ranges::count(review.mistakes, side, mover) +
           std::ranges::count(review.oversights, side, mover);
  };
  std::string text = fmt::format("X made {}, and O made {}.", counted(made_by(Side::x), "mistake"),
                                 made_by(Side::o));
  if (review.mistakes.empty() && review.oversights.empty()) {
    text = review.unproved.empty() ? "No move gave up anything." : "No mistake is proved.";
  }
  if (!review.unproved.empty()) {
    const auto count = std::ssize(review.unproved);
    return fmt::format("{} {} could not be judged by proof in the time; estimates point at {}.",
                       text, counted(count, "move"),
                       counted(std::ssize(review.likely), "likely mistake"));
  }
  if (const auto winner = match.position().winner(); winner && review.mistakes.empty()) {
    text += fmt::format(" {} was lost from the start.", name_of(opponent(*winner)));
  }
  return text;
}

}  // namespace oxo::coach
