#pragma once

#include "coach/explain.hpp"
#include "service/operation.hpp"

namespace oxo::service {

/// Why a move has its value.
struct Explain {
  static constexpr double usual_seconds = default_seconds;
  std::optional<std::string> move;

  Options options();
  Result<coach::Explanation> run(const Context& context) const;
  static Json json(const coach::Explanation& explanation, const Context& context);
};

}  // namespace oxo::service
