#include "bot/game_tracker.hpp"

#include <algorithm>

#include "coach/tally.hpp"
#include "vision/track/moves.hpp"

namespace oxo::bot {
namespace {

// Some apps call a draw as soon as nobody can win any more.
bool is_dead(const Position& position) {
  constexpr int most_empty_cells = 5;
  return position.empty_cells() <= most_empty_cells && !position.winner() &&
         std::ranges::all_of(position.moves(),
                             [&](Move move) { return is_dead(position.play(move)); });
}

}  // namespace

GameTracker::GameTracker(const Position& position, std::optional<Side> side) {
  for (const Position& candidate : vision::possible_turns(position)) {
    for (const Side own : {Side::x, Side::o}) {
      if (side.value_or(own) == own) hypotheses_.push_back({candidate, own});
    }
  }
}

void GameTracker::Hypothesis::play(Move move) {
  const Side mover = position.turn();
  position = position.play(move);
  latest.push_back({move, mover, position});
  if (mover != side) {
    // The bot requests a move only when it believes that it is its turn.
    cost += requests.empty() ? 0 : 1;
    return;
  }
  const auto cause = std::ranges::find_if(requests, [&](const Request& request) {
    return !request.tap || request.move == move ||
           (position.game().gravity() && request.move.column == move.column);
  });
  if (cause == requests.end()) {
    cost += 2;  // Somebody has moved for the bot.
    astray = astray || !requests.empty();
  } else {
    latest.back().tap = cause->tap;
  }
  requests.clear();
}

std::optional<std::vector<Played>> GameTracker::follow(vision::Stones stones) {
  std::vector<Hypothesis> fitting;
  for (Hypothesis hypothesis : hypotheses_) {
    const auto path = vision::moves_to(stones, hypothesis.position);
    if (!path) continue;
    hypothesis.latest.clear();
    for (const Move move : *path) hypothesis.play(move);
    fitting.push_back(std::move(hypothesis));
  }
  if (fitting.empty()) return std::nullopt;

  const auto likeliest = std::ranges::min_element(fitting, {}, &Hypothesis::cost);
  std::rotate(fitting.begin(), likeliest, likeliest + 1);
  const int least = fitting.front().cost;
  for (Hypothesis& hypothesis : fitting) hypothesis.cost -= least;
  std::erase_if(fitting, [](const Hypothesis& one) { return one.cost > most_extra_cost; });
  hypotheses_ = std::move(fitting);
  return hypotheses_.front().latest;
}

void GameTracker::requested(const Request& request) {
  for (Hypothesis& hypothesis : hypotheses_) hypothesis.requests.push_back(request);
}

std::vector<Position> GameTracker::turns_within(int cost) const {
  std::vector<Position> positions;
  for (const Side turn : {Side::x, Side::o}) {
    for (const Hypothesis& hypothesis : hypotheses_) {
      if (hypothesis.cost <= cost && hypothesis.side == turn &&
          hypothesis.position.turn() == turn) {
        positions.push_back(hypothesis.position);
      }
    }
  }
  return positions;
}

bool GameTracker::may_be_opponents_turn() const {
  return std::ranges::any_of(hypotheses_, [](const Hypothesis& hypothesis) {
    return hypothesis.cost == 0 && hypothesis.position.turn() != hypothesis.side;
  });
}

std::optional<Ending> GameTracker::Hypothesis::ending() const {
  Hypothesis last = *this;
  last.latest.clear();
  if (position.turn() == side) {
    if (requests.empty() || !position.is_legal(requests.back().move)) return std::nullopt;
    last.play(requests.back().move);
  }
  if (last.position.empty_cells() == 1 && !last.position.is_over()) {
    last.play(last.position.moves().front());
  }
  const Position& end = last.position;
  if (end.is_over()) return Ending{coach::outcome_for(side, end), true, last.latest};
  if (std::ranges::any_of(end.moves(), [&](Move move) { return end.play(move).is_over(); })) {
    return Ending{Value::loss, false, last.latest};
  }
  if (is_dead(end)) return Ending{Value::draw, false, last.latest};
  return std::nullopt;
}

std::optional<Ending> GameTracker::ending() const {
  std::optional<Ending> surest;
  for (const Hypothesis& hypothesis : hypotheses_) {
    // While the turn may be the bot's, nothing is deduced from the opponent's having it.
    const bool waiting = hypothesis.position.turn() != hypothesis.side;
    if (hypothesis.cost > 0 || (waiting && !turns().empty())) continue;
    auto found = hypothesis.ending();
    if (found && (!surest || (found->certain && !surest->certain))) surest = std::move(found);
  }
  return surest;
}

}  // namespace oxo::bot
