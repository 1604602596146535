#pragma once

#include <array>
#include <string_view>

namespace oxo::placement {

/// What the prover uses. Tests and benchmarks switch these off; the answers stay the same.
struct Techniques {
  bool prover = true;  ///< Without it, the distance search finds the values too.
  bool pairings = true;
  bool recuts = true;
  bool zones = true;
  bool spares = true;
  bool table = true;
  bool symmetry = true;
  bool threat_sequences = true;
  bool hunts = true;
};

struct Technique {
  std::string_view name;
  bool Techniques::* enabled;
};

/// Each may build on those before it.
inline constexpr std::array<Technique, 8> prover_techniques{{
    {"pairings", &Techniques::pairings},
    {"recuts", &Techniques::recuts},
    {"zones", &Techniques::zones},
    {"spares", &Techniques::spares},
    {"table", &Techniques::table},
    {"symmetry", &Techniques::symmetry},
    {"sequences", &Techniques::threat_sequences},
    {"hunts", &Techniques::hunts},
}};

}  // namespace oxo::placement
