#pragma once

#include "service/operation.hpp"

namespace oxo::service {

Options level_options(Level& level);
Option seed_option(std::optional<std::uint64_t>& seed);

/// The move of a player at a level.
struct ChooseMove {
  static constexpr double usual_seconds = default_seconds;
  Level level = Level::perfect;
  std::optional<std::uint64_t> seed;
  bool vary = false;

  Options options();
  Result<Choice> run(const Context& context) const;
  static Json json(Choice choice, const Context& context);
};

/// The moves of a game between careless players, from the position on.
struct SampleGame {
  static constexpr double usual_seconds = no_time_limit;
  std::optional<std::uint64_t> seed;

  Options options() { return {seed_option(seed)}; }
  Result<std::vector<Move>> run(const Context& context) const;
  static Json json(const std::vector<Move>& moves, const Context& context);
};

}  // namespace oxo::service
