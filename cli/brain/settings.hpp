#pragma once

#include <oxo/game.hpp>
#include <string_view>

#include "cli/brain/allowance.hpp"

namespace oxo::cli {

/// All that a manager says with INFO.
struct BrainSettings {
  int threads = 1;
  Allowance allowance;
  std::int64_t rule = 0;
  std::optional<std::uint64_t> max_nodes;
  std::optional<int> max_depth;

  /// Yixin-Board has shown itself. It numbers the rules otherwise, and gives the row first.
  bool is_yixin = false;

  /// Takes what follows INFO. The protocol requires unknown keys to be ignored.
  Result<void> note(std::string_view key, std::string_view text);

  /// The game that `rule` makes of a board's size.
  Result<Game> game(Game size) const;
};

}  // namespace oxo::cli
