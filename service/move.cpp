#include "service/move.hpp"

#include <atomic>
#include <chrono>
#include <oxo/notation.hpp>

#include "base/random.hpp"
#include "coach/sample.hpp"

namespace oxo::service {

Option level_option(Level& level) {
  return parsed("--level", "easy|medium|hard|perfect|1|2|3|4|5|6|7|8",
                "The engine's strength; easy is 2, medium 4 and hard 5 (default perfect)", level,
                parse_level);
}

Option seed_option(std::optional<std::uint64_t>& seed) {
  return number("--seed", "N", "Decides the random choices, so that they repeat", seed,
                std::uint64_t{0}, std::uint64_t{UINT64_MAX});
}

Options ChooseMove::options() {
  return {level_option(level), seed_option(seed),
          flag("--vary", "Choose afresh for each position, and without a seed each run", vary)};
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
