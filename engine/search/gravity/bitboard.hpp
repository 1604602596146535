#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <oxo/game.hpp>
#include <type_traits>

// Code is compiled for the processor of the function that it ends up in. So whatever handles Lanes
// must be inlined into the search, which exists once for each kind of processor.
#define OXO_INLINE [[gnu::always_inline]] inline

namespace oxo::gravity {

/// Four words side by side. The compiler turns them into AVX2, SSE, NEON or simd128.
using FourWords [[gnu::vector_size(32)]] = std::uint64_t;

/// How many columns are worked on at once. On a wide bitboard, four would only bloat the code.
template <int N>
inline constexpr int lane_count = N <= 2 ? 4 : 1;
template <int N>
using Lanes = std::conditional_t<lane_count<N> == 4, FourWords, std::uint64_t>;

/// A set of cells in `N` words. With Lanes for its Word, it is a set in each lane.
template <int N, class Word = std::uint64_t>
struct Bitboard {
  Word words[N] = {};  // A std::array is far slower to compile and to sanitize.

  OXO_INLINE friend constexpr Bitboard operator&(const Bitboard& a, const Bitboard& b) {
    Bitboard both;
    for (int i = 0; i < N; ++i) both.words[i] = a.words[i] & b.words[i];
    return both;
  }
  OXO_INLINE friend constexpr Bitboard operator|(const Bitboard& a, const Bitboard& b) {
    Bitboard either;
    for (int i = 0; i < N; ++i) either.words[i] = a.words[i] | b.words[i];
    return either;
  }
  OXO_INLINE friend constexpr Bitboard operator^(const Bitboard& a, const Bitboard& b) {
    Bitboard one;
    for (int i = 0; i < N; ++i) one.words[i] = a.words[i] ^ b.words[i];
    return one;
  }
  /// The cells of `a` that are not in `b`.
  OXO_INLINE friend constexpr Bitboard operator-(const Bitboard& a, const Bitboard& b) {
    Bitboard rest;
    for (int i = 0; i < N; ++i) rest.words[i] = a.words[i] & ~b.words[i];
    return rest;
  }
  OXO_INLINE constexpr Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }
  OXO_INLINE constexpr Bitboard& operator-=(const Bitboard& other) { return *this = *this - other; }

  /// Both shifts take 1 to 63 bits.
  OXO_INLINE constexpr Bitboard operator<<(int bits) const {
    Bitboard shifted;
    for (int i = 0; i < N; ++i) shifted.words[i] = words[i] << bits;
    for (int i = 1; i < N; ++i) shifted.words[i] |= words[i - 1] >> (64 - bits);
    return shifted;
  }
  OXO_INLINE constexpr Bitboard operator>>(int bits) const {
    Bitboard shifted;
    for (int i = 0; i < N; ++i) shifted.words[i] = words[i] >> bits;
    for (int i = 1; i < N; ++i) shifted.words[i - 1] |= words[i] << (64 - bits);
    return shifted;
  }

  // The rest is for a single set.

  static constexpr Bitboard bit(int index) {
    Bitboard one;
    for (int i = 0; i < N; ++i) {
      one.words[i] = std::uint64_t{N == 1 || index >> 6 == i} << (index & 63);
    }
    return one;
  }

  constexpr explicit operator bool() const {
    std::uint64_t any = 0;
    for (int i = 0; i < N; ++i) any |= words[i];
    return any != 0;
  }
  friend constexpr bool operator==(const Bitboard& a, const Bitboard& b) { return !(a ^ b); }
  friend constexpr bool operator<(const Bitboard& a, const Bitboard& b) {
    for (int i = N - 1; i > 0; --i) {
      if (a.words[i] != b.words[i]) return a.words[i] < b.words[i];
    }
    return a.words[0] < b.words[0];
  }

  constexpr int count() const {
    int cells = 0;
    for (int i = 0; i < N; ++i) cells += std::popcount(words[i]);
    return cells;
  }

  /// The index of the lowest bit of a set that is not empty.
  constexpr int first_index() const {
    for (int i = 0; i < N - 1; ++i) {
      if (words[i] != 0) return 64 * i + std::countr_zero(words[i]);
    }
    return 64 * (N - 1) + std::countr_zero(words[N - 1]);
  }

  constexpr Bitboard without_first() const {
    Bitboard rest;
    std::uint64_t borrow = 1;
    for (int i = 0; i < N; ++i) {
      rest.words[i] = words[i] & (words[i] - borrow);
      borrow &= std::uint64_t{words[i] == 0};
    }
    return rest;
  }
  constexpr Bitboard first() const { return *this ^ without_first(); }
  constexpr bool has_several() const { return static_cast<bool>(without_first()); }

  /// Its high bits depend on every cell.
  constexpr std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (int i = 0; i < N; ++i) mixed = (std::rotl(mixed, 29) ^ words[i]) * 0x9e3779b97f4a7c15;
    return mixed;
  }

  /// A number below `count`, which is below 2^32. It never falls as `count` rises.
  constexpr std::size_t place_among(std::size_t count) const {
    return ((hash() >> 32) * count) >> 32;
  }
};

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
