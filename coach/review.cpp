#include "coach/review.hpp"

#include <algorithm>
#include <iterator>
#include <oxo/internal/threats.hpp>

#include "coach/explain.hpp"
#include "coach/likely_mistakes.hpp"

namespace oxo::coach {
namespace {

using search::Bounds;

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

void find_quick_losses(Searcher& searcher, const Match& match, Review& review, Budget& budget) {
  for (int ply = match.plies() - 1; ply >= 0 && !budget.is_spent(); --ply) {
    if (review.evaluations[ply].value != Value::loss ||
        std::ranges::count(review.oversights, ply, &Mistake::ply) > 0)
      continue;
    Budget part(budget, 0.5, 100'000);
    if (auto found = quick_loss(searcher, match.position_at(ply), match.moves()[ply], part)) {
      found->ply = ply;
      review.quick_losses.insert(review.quick_losses.begin(), *found);
    }
  }
}

// The latest first, since they are the cheapest: each may take a few times its share of what is
// left.
void for_each_mistake(std::vector<Mistake>& mistakes, Budget& budget, const auto& work) {
  for (auto left = std::ssize(mistakes); left > 0; --left) {
    Budget part(budget, 3.0 / static_cast<double>(left + 2));
    work(mistakes[left - 1], part);
  }
}

// Whether that is proved. Any one move that fails settles it, so the moves take turns.
bool do_all_keep(Searcher& searcher, const Position& position, Value value, Budget& budget) {
  const int score = value == Value::win ? 1 : 0;
  for (std::uint64_t node_cap = 100; !budget.is_spent(); node_cap *= 8) {
    bool all_keep = true;
    for (const Move move : position.moves()) {
      Budget part(budget, 1, node_cap);
      const Bounds reply = searcher.probe(position.play(move), search::at_least(1 - score), part);
      if (reply.lower > -score) return false;
      all_keep &= reply.upper <= -score;
    }
    if (all_keep) return true;
  }
  return false;
}

// The share of a side's judged moves that kept the value, where another move would not have.
std::optional<double> accuracy_of(Side side, Searcher& searcher, const Match& match,
                                  const Review& review, Budget& budget) {
  int kept = 0;
  int judged = 0;
  for (int ply = match.plies() - 1; ply >= 0; --ply) {
    const Position& position = match.position_at(ply);
    const Value value = review.evaluations[ply].value;
    if (position.turn() != side || value == Value::loss || value == Value::unknown ||
        std::ranges::count(review.unproved, ply) > 0)
      continue;
    const bool is_mistake = std::ranges::count(review.mistakes, ply, &Mistake::ply) > 0;
    Budget part(budget, 0.3);
    if (!is_mistake && do_all_keep(searcher, position, value, part)) continue;
    ++judged;
    kept += int{!is_mistake};
  }
  return judged > 0 ? std::optional(1.0 * kept / judged) : std::nullopt;
}

// The mistakes that a player could best have seen. One with a reason comes before one without, and
// then the loser's come first.
std::vector<int> lessons_of(const Match& match, const Review& review) {
  constexpr std::size_t most_lessons = 3;
  const auto obscurity = [&](const Mistake& mistake) {
    const Reason& reason = mistake.reason;
    const bool is_winners = match.position_at(mistake.ply).turn() == match.position().winner();
    const bool is_immediate = reason.kind < ReasonKind::fork;
    return std::array{int{!reason.is_short()},
                      int{is_winners},
                      is_immediate ? 0 : 1 + int{!reason.is_tactic()},
                      int{mistake.from == mistake.to},
                      reason.shown,
                      -mistake.ply};
  };
  std::vector<int> lessons;
  std::vector<Mistake> left = all_mistakes(review);
  while (!left.empty() && lessons.size() < most_lessons) {
    const auto easiest = std::ranges::min_element(left, {}, obscurity);
    lessons.push_back(easiest->ply);
    left.erase(easiest);
  }
  return lessons;
}

}  // namespace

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
  if (threats.size() != 1 || threats[0] == move || !position.is_legal(threats[0]))
    return std::nullopt;
  found.better = {{threats[0], {}}};
  found.reason = reason_for(position, {move, threats[0]}, {Value::loss, 2});
  return found;
}

std::optional<Mistake> quick_loss(Searcher& searcher, const Position& position, Move move,
                                  Budget& budget) {
  const Position next = position.play(move);
  const auto win_within = [&](int plies) {
    return std::max(search::win_score(next.empty_cells(), plies), 1);
  };
  constexpr int tactic_plies = 7;
  const Bounds bounds =
      searcher.probe(next, {win_within(tactic_plies) - 1, search::full_window.beta}, budget);
  if (!bounds.is_exact() || bounds.lower < win_within(tactic_plies)) return std::nullopt;
  Mistake found{.from = Value::loss, .to = Value::loss};
  constexpr int plies_lost = 4;
  for (const Move longer :
       searcher.moves_reaching(position, plies_lost - bounds.lower, budget).moves) {
    found.better.push_back({longer, {Value::loss}});
  }
  if (found.better.empty()) return std::nullopt;
  std::vector<Move> line = searcher.line(next, bounds, budget);
  line.insert(line.begin(), move);
  found.reason = reason_for(position, line, search::evaluation_of(-bounds, position));
  const bool is_told = found.reason.is_tactic() && found.reason.kind != ReasonKind::blocks;
  return is_told ? std::optional(found) : std::nullopt;
}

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

  Budget for_quick_losses(budget, 0.1);
  find_quick_losses(searcher, match, result, for_quick_losses);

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
  Budget for_accuracy(budget, 0.2);
  for (const Side side : {Side::x, Side::o}) {
    Budget part(for_accuracy, side == Side::x ? 0.5 : 1);
    result.accuracy[static_cast<int>(side)] = accuracy_of(side, searcher, match, result, part);
  }
  Budget for_reasons(budget, 0.9);
  for_each_mistake(result.mistakes, for_reasons, [&](Mistake& mistake, Budget& part) {
    mistake.reason =
        explain_mistake(searcher, match.position_at(mistake.ply), match.moves()[mistake.ply],
                        mistake.from, mistake.better, part);
  });

  result.lessons = lessons_of(match, result);

  // The distances are only for the page's chart, so they get little time.
  constexpr std::uint64_t nodes_for_distances = 2'000'000;
  Budget for_distances(budget, 0.2, nodes_for_distances);
  searcher.probe_game(match.positions(), search::full_window, for_distances, bounds);
  note_evaluations();
  return result;
}

std::vector<Mistake> all_mistakes(const Review& review) {
  std::vector<Mistake> all;
  for (const auto* kind :
       {&review.mistakes, &review.oversights, &review.quick_losses, &review.likely}) {
    const std::vector<Mistake> others = std::exchange(all, {});
    std::ranges::merge(others, *kind, std::back_inserter(all), {}, &Mistake::ply, &Mistake::ply);
  }
  return all;
}

}  // namespace oxo::coach
