#pragma once

#include "coach/tree/figure.hpp"
#include "service/operation.hpp"

namespace oxo::service {

/// Minimax's tree as a picture. A tree has a limit on its size, and so needs none on its time.
struct DrawTree : coach::FigureRequest {
  static constexpr double usual_seconds = no_time_limit;

  Options options();
  Result<coach::Figure> run(const Context& context) const;
  static Json json(const coach::Figure& figure, const Context& context);
};

}  // namespace oxo::service
