#include "engine/prover/policy_ordering.hpp"

namespace oxo::prover {

std::optional<DefencePolicy> shipped_policy() {
#ifdef __wasm__
  return {};
#else
  alignas(64) static constexpr char weights[] =
#include "defence.weights.inc"
      ;
  constexpr int rows = InputFeatures<Narrow>::rows;
  return DefencePolicy::in_file(std::as_bytes(std::span(weights)), rows);
#endif
}

}  // namespace oxo::prover
