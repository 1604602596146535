#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/policy_network.hpp"
#include "engine/prover/shortage.hpp"

namespace oxo::prover {

using DefencePolicy = PolicyNetwork<32>;

/// The policy network's inputs for a position in which the defender is to move, and for its moves:
/// what each side sees from a cell along its four tracks, as far as the first obstacle, and what a
/// stone there would do for the pairing.
template <class W>
class InputFeatures {
  static constexpr int k = 5;
  static constexpr int max_cells = 128;
  /// Up to four cells, each with an own stone or without, and then an obstacle; or four, and none.
  static constexpr int sights = 31 + 16;
  static constexpr int views = sights * (sights + 1) / 2;

  static constexpr RowBlock attackers_views{0, views};
  static constexpr RowBlock defenders_views = attackers_views.then(views);
  static constexpr RowBlock stones = defenders_views.then(12);
  static constexpr RowBlock lines = stones.then(32);
  static constexpr RowBlock close_lines = lines.then(16);
  static constexpr RowBlock guesses = close_lines.then(24);
  static constexpr RowBlock lacks = guesses.then(16);
  static constexpr RowBlock stuck_runs = lacks.then(16);
  static constexpr RowBlock on_stuck_runs = stuck_runs.then(4 * 3 * 3);
  static constexpr RowBlock on_other_runs = on_stuck_runs.then(4 * 4 * 3);
  static constexpr RowBlock reliefs = on_other_runs.then(4 * 12);
  static constexpr RowBlock outputs = reliefs.then(2);

 public:
  static constexpr int rows = outputs.end();

  static bool fit(Game game) { return game.k() == k && game.cells() <= max_cells; }

  /// For a game that they fit.
  explicit InputFeatures(Game game) {
    const int columns = game.columns();
    const int height = game.rows();
    edges_.fill(~0U);
    for (int cell = 0; cell < game.cells(); ++cell) {
      const auto [x, y] = game.cell(cell);
      const int diagonals = columns + height;
      const std::array tracks{y, height + x, diagonals + x + y, 2 * diagonals + x + height - y};
      for (int way = 0; way < 4; ++way) {
        const Place place{static_cast<std::uint8_t>(tracks[way]),
                          static_cast<std::uint8_t>(way == 1 ? y : x)};
        places_[cell][way] = place;
        edges_[place.track] &= ~place.bit();
      }
    }
  }

  /// Comes before the moves.
  OXO_INLINE void of_position(const State<W>& state, const Shortage<W>& shortage, auto& add) {
    lay_out(state.waiter.stones, attacker_);
    lay_out(state.mover.stones, defender_);
    is_forced_ = state.waiter.close.any();
    add(stones[state.waiter.stones.count()]);
    add(lines[state.waiter.live.count() / 4]);
    add(lacks[shortage.lack]);
    add(stuck_runs[shortage.stuck_runs / 2]);
    add(close_lines[std::min(state.waiter.close.count(), 3) * 4 +
                    std::min(state.mover.close.count(), 3)]);
  }

  /// The plain ordering gives the move this `share` of the best one's weight, in 32nds. Returns the
  /// output row.
  OXO_INLINE int of_move(int cell, int share, const Shortage<W>& shortage, auto& add) const {
#pragma GCC unroll 4
    for (const Place place : places_[cell]) {
      const unsigned edges = edges_[place.track] >> place.offset;
      const unsigned attacker = attacker_[place.track] >> place.offset;
      const unsigned defender = defender_[place.track] >> place.offset;
      add(attackers_views.first + view(attacker, defender | edges));
      add(defenders_views.first + view(defender, attacker | edges));
    }
    add(guesses[32 - share]);
    const int ended = shortage.ends_stuck[cell];
    const int demand = int{shortage.crowded.has(cell)} + int{!shortage.spare.has(cell)};
    add(on_stuck_runs[(ended * 3 + shortage.ends_narrow[cell]) * 3 +
                      shortage.shortens_stuck[cell]]);
    add(on_other_runs[(shortage.ends_tight[cell] * 4 + shortage.ends_loose[cell]) * 3 + demand]);
    add(reliefs[std::min(shortage.lack, 11) * 4 + ended]);
    return outputs[is_forced_];
  }

 private:
  struct Place {
    std::uint8_t track;
    std::uint8_t offset;

    unsigned bit() const { return 1U << (offset + k); }
  };
  using Tracks = std::array<unsigned, 6 * Game::max_side>;

  void lay_out(const typename W::Cells& cells, Tracks& tracks) const {
    tracks = {};
    for (const int cell : cells) {
      for (const Place place : places_[cell]) tracks[place.track] |= place.bit();
    }
  }

  /// By five bits of obstacles and then five of own stones, the nearest cell lowest or highest.
  static constexpr auto sights_for(bool is_nearest_lowest) {
    std::array<std::uint8_t, 1024> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      int length = 0;
      unsigned own = 0;
      for (; length < k; ++length) {
        const unsigned cell = bits >> (is_nearest_lowest ? length : k - 1 - length);
        if ((cell & 32) != 0) break;
        own |= (cell & 1) << length;
      }
      table[bits] = (1 << length) - 1 + (own & 15);
    }
    return table;
  }

  /// The cell itself is bit 5.
  OXO_INLINE static int view(unsigned own, unsigned obstacles) {
    static constexpr auto behind = sights_for(false);
    static constexpr auto ahead = sights_for(true);
    static constexpr auto both = [] {
      std::array<std::array<std::uint16_t, 64>, sights> table{};
      const auto length = [](unsigned sight) { return std::bit_width(sight + 1) - 1; };
      for (int far = 0; far < sights; ++far) {
        for (int near = 0; near <= far; ++near) {
          const bool has_room = length(far) + length(near) + 1 >= k;
          table[far][near] = table[near][far] = has_room ? far * (far + 1) / 2 + near : 0;
        }
      }
      return table;
    }();
    return both[behind[(own & 31) | (obstacles & 31) << 5]]
               [ahead[(own >> 6 & 31) | (obstacles >> 1 & 31 << 5)]];
  }

  std::array<std::array<Place, 4>, max_cells> places_{};
  Tracks edges_{};
  Tracks attacker_{};
  Tracks defender_{};
  bool is_forced_ = false;
};

}  // namespace oxo::prover
