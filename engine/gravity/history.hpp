#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/core/bitboard.hpp"

namespace oxo::gravity {

/// The history heuristic: how often a side's move on a cell has recently succeeded where earlier
/// moves failed. It is counted three times: in all positions, in those with about as many stones,
/// and in those where the move left the mover the same threats. The last tells the most.
template <int N>
class History {
  using Cells = Bitboard<N>;

 public:
  /// To add to the rating of `move`, which leaves the mover `threats`.
  OXO_INLINE int bonus(int empty_cells, const Cells& move, const Cells& threats) const {
    const auto [anywhere, at_stage, with_threats] = places_of(empty_cells, move, threats);
    return (merits_[anywhere] + merits_[at_stage] + 2 * merits_[with_threats]) >> 2;
  }

  /// Old results decay, which keeps each merit within `limit` of zero.
  void credit(int empty_cells, const Cells& move, const Cells& threats, bool has_succeeded) {
    const int points = has_succeeded ? 128 : -64;
    for (const int place : places_of(empty_cells, move, threats)) {
      std::int16_t& merit = merits_[place];
      merit += points - merit * std::abs(points) / limit;
    }
  }

 private:
  static constexpr int limit = 512;
  static constexpr int move_count = 2 * 64 * N;
  static constexpr int stages = 16;
  static constexpr int hash_bits = 13;

  OXO_INLINE static std::array<int, 3> places_of(int empty_cells, const Cells& move,
                                                 const Cells& threats) {
    const int own = 64 * N * (empty_cells & 1) + move.first();
    const int stage = (empty_cells >> 2) & (stages - 1);
    const int hash = static_cast<int>(threats.quick_hash() >> (64 - hash_bits));
    return {own, own + move_count * (1 + stage), own + move_count * (1 + stages) + hash};
  }

  std::array<std::int16_t, move_count * (2 + stages) + (1 << hash_bits)> merits_{};
};

}  // namespace oxo::gravity
