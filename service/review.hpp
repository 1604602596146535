#pragma once

#include "coach/review.hpp"
#include "service/operation.hpp"

namespace oxo::service {

/// The mistakes of a game.
struct Review {
  static constexpr double usual_seconds = 15;

  static Options options() { return {}; }
  static Result<coach::Review> run(const Context& context);
  static Json json(const coach::Review& review, const Context& context);
};

}  // namespace oxo::service
