#include <oxo/notation.hpp>

#include "api/convert.hpp"
#include "api/status.hpp"
#include "api/turn.hpp"
#include "coach/coach_json.hpp"
#include "coach/tree/figure.hpp"

using namespace oxo;
using namespace oxo::api;

namespace {

oxo_status answer_with(const char** text, const auto& make) {
  return guarded([&] {
    require(text != nullptr, "the place for the answer is a null pointer");
    thread_local std::string latest;
    latest = make();
    *text = latest.c_str();
  });
}

std::optional<int> unless_zero(int32_t number) {
  return number != 0 ? std::optional(number) : std::nullopt;
}

}  // namespace

oxo_status oxo_explain(oxo_solver solver, const oxo_position* position, const char* move,
                       const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    const Turn turn(solver, limits);
    const Position given = from_c(position);
    const auto name = move != nullptr ? std::optional<std::string>(move) : std::nullopt;
    const auto found = need(coach::explain_named(turn.solver(), given, name, turn.limits()));
    return coach::to_line(coach::explanation_json(given, found));
  });
}

oxo_status oxo_review(oxo_solver solver, const char* game, const char* text, const char* notation,
                      int32_t turn, const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    const Turn own(solver, limits);
    const coach::Match played(record_from_c(game, text, notation, turn));
    const coach::Review found = need(coach::review(own.solver(), played, own.limits()));
    return coach::to_line(coach::review_json(played, found));
  });
}

oxo_status oxo_puzzle(oxo_solver solver, const char* game, int32_t moves, uint64_t seed,
                      const oxo_limits* limits, const char** json) {
  return answer_with(json, [&] {
    const Turn turn(solver, limits);
    const Game rules = game != nullptr ? need(parse_game(game)) : Game{};
    return coach::to_line(
        coach::puzzle_json(need(coach::find_puzzle(rules, moves, seed, turn.limits()))));
  });
}

oxo_status oxo_tree_svg(const oxo_position* position, const oxo_tree_options* options,
                        const char** svg) {
  return answer_with(svg, [&] {
    const oxo_tree_options given = options != nullptr ? *options : oxo_tree_options{};
    const coach::FigureRequest request{
        {given.alpha_beta != 0, given.faster_wins != 0, unless_zero(given.depth)},
        unless_zero(given.step),
        unless_zero(given.levels),
        given.blank != 0};
    return coach::to_svg(need(coach::figure_of(from_c(position), request)));
  });
}
