#pragma once

#include <Oxo/players/Strategy.h>

namespace oxo::compiler {

/// About how many positions walk() would visit, from a small seeded sample of them. It stops
/// counting once it has got to `enough`.
double estimate_positions(const Oxo::Strategy& strategy, double enough);

}  // namespace oxo::compiler
