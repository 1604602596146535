#pragma once

#include "service/operation.hpp"

namespace oxo::service {

/// Who wins a position, and how soon.
struct Solve {
  static constexpr double usual_seconds = no_time_limit;
  bool weak = false;

  Options options();
  Result<Evaluation> run(const Context& context) const;
  static Json json(Evaluation evaluation, const Context& context);
};

}  // namespace oxo::service
