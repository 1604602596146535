#include "cli/brain/allowance.hpp"

#include <algorithm>
#include <cmath>

namespace oxo::cli {

double Allowance::seconds_for_move() const {
  // The manager's clock also runs while the pipes carry the lines, and while other programs run.
  constexpr double margin = 20;
  const auto turn = static_cast<double>(timeout_turn);
  double milliseconds = std::max(0.98 * turn - margin, turn / 2);
  if (time_left || timeout_match > 0) {
    constexpr double moves_ahead = 15;
    constexpr double kept_for_a_long_game = 10 * margin;
    const auto left = static_cast<double>(time_left.value_or(timeout_match));
    milliseconds = std::min(milliseconds, (left - kept_for_a_long_game) / moves_ahead);
  }
  return std::max(0.0, milliseconds / 1000);
}

// A table that a search cannot fill only costs time, in page faults and cache misses.
std::size_t Allowance::table_bytes() const {
  constexpr std::int64_t mib = 1 << 20;
  constexpr std::int64_t for_the_program = 16 * mib;
  std::int64_t bytes = std::clamp<std::int64_t>(timeout_turn / 40, 1, 256) * mib;
  if (hash_kib > 0) bytes = std::clamp(hash_kib << 10, mib / 4, std::max(bytes, 1024 * mib));
  if (max_memory > 0)
    bytes = std::clamp<std::int64_t>((max_memory - for_the_program) / 2, mib / 4, bytes);
  return static_cast<std::size_t>(bytes);
}

void Allowance::spend(double seconds) {
  if (!time_left && timeout_match <= 0) return;
  time_left = std::max<std::int64_t>(0, time_left.value_or(timeout_match)) -
              std::llround(std::ceil(1000 * seconds));
}

}  // namespace oxo::cli
