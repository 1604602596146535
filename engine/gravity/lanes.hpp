#pragma once

// Bitboards side by side in a vector, so that several columns are worked on at once.

#include <array>
#include <cstdint>
#include <cstring>
#include <oxo/game.hpp>
#include <type_traits>

#include "engine/core/bitboard.hpp"

namespace oxo::gravity {

/// Four words side by side. The compiler turns them into AVX2, SSE, NEON or simd128.
using FourWords [[gnu::vector_size(32)]] = std::uint64_t;

/// How many columns are worked on at once. On a wide bitboard, four would only bloat the code.
template <int N>
inline constexpr int lane_count = N <= 2 ? 4 : 1;
template <int N>
using Lanes = std::conditional_t<lane_count<N> == 4, FourWords, std::uint64_t>;

/// `cells` in every lane of `Word`.
template <class Word, int N>
OXO_INLINE constexpr Bitboard<N, Word> spread(const Bitboard<N>& cells) {
  Bitboard<N, Word> copies;
  for (int i = 0; i < N; ++i) copies.words[i] |= cells.words[i];
  return copies;
}

/// A set of cells for each column, laid out so that neighbours load as Lanes.
template <int N>
class ByColumn {
 public:
  constexpr Bitboard<N> operator[](int column) const {
    Bitboard<N> cells;
    for (int i = 0; i < N; ++i) cells.words[i] = words_[i][column];
    return cells;
  }
  constexpr void set(int column, const Bitboard<N>& cells) {
    for (int i = 0; i < N; ++i) words_[i][column] = cells.words[i];
  }

  OXO_INLINE Bitboard<N, Lanes<N>> lanes(int first) const {
    Bitboard<N, Lanes<N>> cells;
    for (int i = 0; i < N; ++i) {
      Lanes<N> word;
      std::memcpy(&word, &words_[i][first], sizeof word);
      cells.words[i] = word;
    }
    return cells;
  }
  OXO_INLINE void set_lanes(int first, const Bitboard<N, Lanes<N>>& cells) {
    for (int i = 0; i < N; ++i) {
      const Lanes<N> word = cells.words[i];
      std::memcpy(&words_[i][first], &word, sizeof word);
    }
  }

 private:
  static_assert(Game::max_side % lane_count<N> == 0);
  std::array<std::array<std::uint64_t, Game::max_side>, N> words_;
};

}  // namespace oxo::gravity
