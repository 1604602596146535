#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace oxo::cli {

/// The limits that a Gomocup manager sets with INFO, under its names, and what they leave a search.
struct Allowance {
  std::int64_t timeout_turn = 2500;  ///< In milliseconds. 0 is as fast as possible.
  std::int64_t timeout_match = 0;    ///< 0 is no limit.
  std::optional<std::int64_t> time_left;
  std::int64_t max_memory = 0;  ///< In bytes. 0 is no limit.
  std::int64_t hash_kib = 0;    ///< The table that Yixin-Board's user asks for. 0 leaves it open.

  double seconds_for_move() const;
  std::size_t table_bytes() const;

  /// Keeps the match's clock, for a manager that does not send `time_left`.
  void spend(double seconds);
};

}  // namespace oxo::cli
