#include "cli/brain/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/solver.hpp>

#include "base/text.hpp"
#include "cli/options/command.hpp"

namespace oxo::cli {

Result<void> BrainSettings::note(std::string_view key, std::string_view text) {
  std::int64_t value = 0;
  const bool is_number = service::read_number(text, value);
  const auto set = [&](auto& target, auto to) -> Result<void> {
    if (!is_number || (value < 0 && !has_word("time_left max_node max_depth", key))) {
      return fail(
          fmt::format("INFO {} needs a whole number from 0, not {}", printable(key), quote(text)));
    }
    target = to;
    return {};
  };
  const auto at_most = [&](std::int64_t most) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, most));
  };
  if (key == "timeout_turn") return set(allowance.timeout_turn, value);
  if (key == "timeout_match") return set(allowance.timeout_match, value);
  if (key == "time_left") return set(allowance.time_left, value);
  if (key == "max_memory") return set(allowance.max_memory, value);
  if (key == "hash_size") return set(allowance.hash_kib, at_most(INT32_MAX));
  if (key == "rule") return set(rule, value);
  if (key == "thread_num") return set(threads, at_most(SolverOptions::max_threads));
  if (key == "max_node")
    return set(max_nodes, value > 0 ? std::optional<std::uint64_t>(value) : std::nullopt);
  if (key == "max_depth")
    return set(max_depth, value > 0 ? std::optional(at_most(Game::max_cells)) : std::nullopt);
  if (key.empty()) return fail("INFO needs a key and a value");
  return {};
}

Result<Game> BrainSettings::game(Game size) const {
  constexpr int exactly_five = 1;
  constexpr int continuous = 2;
  constexpr int renju = 4;
  if ((rule & ~exactly_five) == renju || (is_yixin && rule == 2))
    return Game::create_renju(size.columns(), size.rows());
  if (rule <= exactly_five)
    return Game::create(size.columns(), size.rows(), size.k(), false, rule == exactly_five);
  return fail(fmt::format(
      "oxo does not play {}; send INFO rule 0 for five or more, 1 for exactly five, or 4 for renju",
      (rule & continuous) != 0 ? "the continuous game" : fmt::format("rule {}", rule)));
}

}  // namespace oxo::cli
