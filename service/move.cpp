#include "service/move.hpp"

#include <atomic>
#include <chrono>
#include <oxo/notation.hpp>

#include "base/random.hpp"
#include "coach/sample.hpp"

namespace oxo::service {

Options level_options(Level& level) {
  const auto set = [&level](Level wanted) -> Result<void> {
    if (std::max(level, wanted) == Level::testing && std::min(level, wanted) < Level::perfect) {
      return fail(ErrorCode::invalid_argument, "only the perfect level can be testing");
    }
    if (level != Level::testing) level = wanted;
    return {};
  };
  return {{"--level", "easy|medium|hard|perfect|testing|1|2|3|4|5|6|7|8",
           "The engine's strength; easy is 2, medium 4 and hard 5 (default perfect)",
           [set](std::string_view name) { return parse_level(name).and_then(set); }},
          {"--testing", "", "Play perfectly, and where lost or drawn the hardest move to answer",
           [set](std::string_view) { return set(Level::testing); }}};
}

Option seed_option(std::optional<std::uint64_t>& seed) {
  return number("--seed", "N", "Decides the random choices, so that they repeat", seed,
                std::uint64_t{0}, std::uint64_t{UINT64_MAX});
}

Options ChooseMove::options() {
  Options all = level_options(level);
  all.push_back(seed_option(seed));
  all.push_back(
      flag("--vary", "Choose afresh for each position, and without a seed each run", vary));
  return all;
}

Result<Choice> ChooseMove::run(const Context& context) const {
  static std::atomic<std::uint64_t> varied_moves = 0;
  std::uint64_t own_seed = seed.value_or(0);
  if (vary) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    own_seed = Random(seed.value_or(now)).next() + varied_moves++;
  }
  return context.searcher.move(context.position(), level, context.budget, own_seed);
}

Json ChooseMove::json(Choice choice, const Context& /*context*/) {
  return {{"move", to_string(choice.move)}, {"proved", choice.proved}};
}

Result<std::vector<Move>> SampleGame::run(const Context& context) const {
  return coach::sample_game(context.searcher, context.position(), seed.value_or(0), context.budget);
}

Json SampleGame::json(const std::vector<Move>& moves, const Context& /*context*/) {
  return {{"moves", cells_json(moves)}};
}

}  // namespace oxo::service
