#include "coach/review_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "coach/words.hpp"

namespace oxo::coach {
namespace {

bool is_missed_win(const Mistake& oversight) { return oversight.reason.kind == ReasonKind::wins; }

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

std::string accuracy_text(const Review& review) {
  std::string text;
  for (const Side side : {Side::x, Side::o}) {
    if (const auto share = review.accuracy[static_cast<int>(side)]) {
      text += fmt::format("{} {} {}%", text.empty() ? " Accuracy:" : ",", name_of(side),
                          std::lround(100 * *share));
    }
  }
  return text.empty() ? text : text + ".";
}

}  // namespace

std::string mistake_text(const Match& match, const Mistake& mistake) {
  const Position& before = match.position_at(mistake.ply);
  std::string outcome =
      mistake.chances
          ? fmt::format("was likely a mistake: its chances fell from about {} to {}",
                        percent_text(mistake.chances->before), percent_text(mistake.chances->after))
          : fmt::format("turned a {} into a {}", to_string(mistake.from), to_string(mistake.to));
  if (mistake.from == Value::loss) outcome = "lost far sooner than it had to";
  if (const auto missed = oversight(before, match.moves()[mistake.ply])) {
    const std::string what = is_missed_win(*missed) ? "missed a win in one" : "missed a block";
    outcome = mistake.is_oversight ? what : fmt::format("{}, and {}", what, outcome);
  }
  const bool counts_stones = !before.game().gravity() && before.game().k() >= 5;
  return fmt::format("Move {}: {}'s {} {}.", before.stones() / (counts_stones ? 1 : 2) + 1,
                     name_of(before.turn()), to_string(match.moves()[mistake.ply]), outcome);
}

std::string advice_text(const Mistake& mistake) {
  if (mistake.chances) return fmt::format("Playing {} looks better.", alternatives(mistake.better));
  if (mistake.is_oversight) {
    return fmt::format("Playing {} would have {}.", alternatives(mistake.better),
                       is_missed_win(mistake) ? "won at once" : "blocked");
  }
  if (mistake.from == Value::loss) {
    return fmt::format("Playing {} would have held out longer.", alternatives(mistake.better));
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
  text += accuracy_text(review);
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
