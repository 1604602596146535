#include "engine/prover/rated_defence.hpp"

namespace oxo::placement {

std::optional<DefenceRater> shipped_rater() {
#ifdef __wasm__
  return {};
#else
  alignas(64) static constexpr char weights[] =
#include "defence.weights.inc"
      ;
  static_assert(sizeof weights - 1 == DefenceRater::bytes_for(Facts<Narrow>::rows));
  return DefenceRater(weights);
#endif
}

}  // namespace oxo::placement
