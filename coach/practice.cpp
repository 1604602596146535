#include "coach/practice.hpp"

#include <fmt/core.h>

#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/names.hpp>
#include <oxo/internal/requirements.hpp>
#include <oxo/notation.hpp>

#include "coach/likely_mistakes.hpp"
#include "coach/words.hpp"

namespace oxo::coach {
namespace {

search::Bounds value_bounds(Searcher& searcher, const Position& position, Budget& budget) {
  const bool is_hopeless = search::difficulty_of(position) == search::Difficulty::unsolvable;
  Budget part(budget, 0.3, is_hopeless ? 20'000 : UINT64_MAX);
  return searcher.probe(position, search::value_window, part);
}

Attempt right(Move move, std::string_view why) {
  return {true, {}, fmt::format("Yes: {} {}.", to_string(move), why)};
}

Attempt wrong(std::string_view lead, const Reason& reason) {
  return {false, {}, fmt::format("{} {}", lead, reason.text), reason};
}

Attempt by_estimate(Searcher& searcher, const Position& position, Move move, Budget& budget) {
  const auto [best, chances, line] = compare_with_best(searcher, position, move, budget);
  const std::string after = percent_text(chances.after);
  constexpr double tolerance = 0.05;
  if (chances.before - chances.after <= tolerance && !is_real_fall(chances, Value::unknown)) {
    return right(move, fmt::format("looks as good as any, at about {}. That is not proved", after));
  }
  return wrong(fmt::format("{} looks worse than the best move: about {} against {}.",
                           to_string(move), after, percent_text(chances.before)),
               expected_play(line));
}

Attempt judged(Searcher& searcher, const Position& position, Move move, Budget& budget) {
  const Position next = position.play(move);
  if (next.winner()) return right(move, "wins");
  const Value to = evaluation_of(-value_bounds(searcher, next, budget), position).value;
  if (to == Value::win) return right(move, "keeps the win");
  const Value from = evaluation_of(value_bounds(searcher, position, budget), position).value;
  if (from == Value::draw && to == from) return right(move, "holds the draw");
  if (from == Value::loss) {
    if (const auto missed = oversight(position, move))
      return wrong("That misses a block.", missed->reason);
    const auto quick = quick_loss(searcher, position, move, budget);
    return quick ? wrong("That loses quickly.", quick->reason)
                 : right(move, "holds out, though the game is lost");
  }
  if (to == Value::loss || (to == Value::draw && from == Value::win)) {
    return wrong(to == Value::loss ? "That loses." : "That only draws.",
                 explain(searcher, position, move, budget)->reason);
  }
  return by_estimate(searcher, position, move, budget);
}

}  // namespace

Result<Practice> start_practice(Searcher& searcher, const Position& position, std::uint64_t seed,
                                Budget& budget) {
  if (const auto open = require_unfinished(position); !open) return tl::unexpected(open.error());
  Budget part(budget, 0.7);
  Practice practice{.goal = searcher.solve(position, part, Precision::value).value};
  if (practice.goal == Value::unknown) {
    return fail(ErrorCode::unsupported_game,
                "practice needs a game that is solved quickly, and this one was not; choose a "
                "smaller board");
  }
  Side player = position.turn();
  if (practice.goal == Value::loss) {
    practice = {searcher.move(position, Level::testing, budget, seed)->move, Value::win};
    player = opponent(player);
  }
  practice.task = fmt::format(
      "Can you {} as {}?", practice.goal == Value::win ? "win" : "hold the draw", name_of(player));
  return practice;
}

Attempt attempt_to_keep(Searcher& searcher, const Position& position, Move move,
                        std::optional<std::uint64_t> seed, Budget& budget) {
  Attempt attempt = judged(searcher, position, move, budget);
  const Position next = position.play(move);
  if (!attempt.is_right || !seed || next.is_over()) return attempt;
  Budget for_reply(budget, 0.15, 4'000'000);  // The player is waiting.
  attempt.reply = searcher.move(next, Level::testing, for_reply, *seed)->move;
  attempt.text += fmt::format(" {} answers {}.", name_of(next.turn()), to_string(*attempt.reply));
  return attempt;
}

}  // namespace oxo::coach
