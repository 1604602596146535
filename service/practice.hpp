#pragma once

#include "coach/practice.hpp"
#include "service/operation.hpp"

namespace oxo::service {

/// What the player has to reach from a position, against the testing level.
struct StartPractice {
  static constexpr double usual_seconds = 10;
  std::optional<std::uint64_t> seed;

  Options options();
  Result<coach::Practice> run(const Context& context) const;
  static Json json(const coach::Practice& practice, const Context& context);
};

/// The move of a side that follows a reason's `pairs`.
struct FollowPairs {
  static constexpr double usual_seconds = no_time_limit;
  std::string pairs;

  Options options();
  Result<Move> run(const Context& context) const;
  static Json json(Move move, const Context& context);
};

}  // namespace oxo::service
