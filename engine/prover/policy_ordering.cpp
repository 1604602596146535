#include "engine/prover/policy_ordering.hpp"

namespace oxo::prover {

std::optional<DefencePolicy> shipped_policy() {
#ifdef __wasm__
  return {};
#else
  alignas(64) static constexpr char weights[] =
#include "defence.weights.inc"
      ;
  static_assert(sizeof weights - 1 == DefencePolicy::bytes_for(InputFeatures<Narrow>::rows));
  return DefencePolicy(weights);
#endif
}

}  // namespace oxo::prover
