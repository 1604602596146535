#pragma once

#include "service/operation.hpp"

namespace oxo::service {

/// What every move leads to, and a best line.
struct Analyze {
  static constexpr double usual_seconds = default_seconds;
  bool weak = false;

  Options options();
  Result<Analysis> run(const Context& context) const;
  static Json json(const Analysis& analysis, const Context& context);
};

}  // namespace oxo::service
