#pragma once

// What makes the searches fast. None changes a result, so tests and benchmarks switch each one off.
// docs/performance.md says what each does, and what it is worth.

#include <array>
#include <cstdint>
#include <string_view>

namespace oxo {

enum class Technique : std::uint8_t {
  follow_up,
  odd_threats,
  deadlines,
  paired_spares,
  guards,
  learned_order,
  policy_network,
  history,
  quick_probes,
  child_lookup,
  symmetry,
  recent_table,
  prefetch,
  avx2,
  pairings,
  recuts,
  rings,
  zones,
  spares,
  table,
  threat_sequences,
  reply_cap,
  widening,
};

/// All of them, unless some are taken out.
class Techniques {
 public:
  constexpr bool uses(Technique technique) const { return (missing_ & bit_of(technique)) == 0; }

  constexpr Techniques without(Technique technique) const {
    Techniques fewer = *this;
    fewer.missing_ |= bit_of(technique);
    return fewer;
  }

 private:
  static constexpr unsigned bit_of(Technique technique) {
    return 1U << static_cast<int>(technique);
  }

  unsigned missing_ = 0;
};

struct NamedTechnique {
  Technique technique;
  std::string_view name;
};

inline constexpr auto gravity_techniques = std::to_array<NamedTechnique>({
    {Technique::follow_up, "follow_up"},
    {Technique::odd_threats, "odd_threats"},
    {Technique::deadlines, "deadlines"},
    {Technique::paired_spares, "paired_spares"},
    {Technique::guards, "guards"},
    {Technique::learned_order, "learned_order"},
    {Technique::policy_network, "policy_network"},
    {Technique::history, "history"},
    {Technique::quick_probes, "quick_probes"},
    {Technique::child_lookup, "child_lookup"},
    {Technique::symmetry, "symmetry"},
    {Technique::recent_table, "recent_table"},
    {Technique::prefetch, "prefetch"},
    {Technique::avx2, "avx2"},
});

/// Each may build on those before it.
inline constexpr auto prover_techniques = std::to_array<NamedTechnique>({
    {Technique::pairings, "pairings"},
    {Technique::recuts, "recuts"},
    {Technique::rings, "rings"},
    {Technique::zones, "zones"},
    {Technique::spares, "spares"},
    {Technique::table, "table"},
    {Technique::symmetry, "symmetry"},
    {Technique::threat_sequences, "threat_sequences"},
    {Technique::policy_network, "policy_network"},
    {Technique::reply_cap, "reply_cap"},
    {Technique::widening, "widening"},
});

}  // namespace oxo
