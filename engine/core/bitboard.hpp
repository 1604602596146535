#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/processor.hpp"

// Code is compiled for the processor of the function that it ends up in. So whatever handles
// vectors must be inlined into the search, which exists once for each kind of processor.
#if defined(__wasm__) && defined(__OPTIMIZE_SIZE__)
#define OXO_INLINE inline  // WebAssembly has one target, and inlining would enlarge it.
#else
#define OXO_INLINE [[gnu::always_inline]] inline
#endif

namespace oxo {

/// The first x86-64 processors cannot count bits, so the compiler calls a slow function for it.
inline int count_bits(std::uint64_t word) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  if (processor.has_popcnt) [[likely]] {
    asm volatile("popcnt %0, %0" : "+r"(word) : : "cc");
    return static_cast<int>(word);
  }
#endif
  return std::popcount(word);
}

/// A set of cells or lines in `N` words, which a `for` loop visits in rising order. With a vector
/// for its Word, it is a set in each lane.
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
  OXO_INLINE constexpr Bitboard& operator&=(const Bitboard& other) {
    for (int i = 0; i < N; ++i) words[i] &= other.words[i];
    return *this;
  }
  OXO_INLINE constexpr Bitboard& operator|=(const Bitboard& other) {
    for (int i = 0; i < N; ++i) words[i] |= other.words[i];
    return *this;
  }
  OXO_INLINE constexpr Bitboard& operator-=(const Bitboard& other) {
    for (int i = 0; i < N; ++i) words[i] &= ~other.words[i];
    return *this;
  }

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

  static constexpr int capacity = 64 * N;

  static constexpr Bitboard of(int member) {
    Bitboard one;
    for (int i = 0; i < N; ++i) {
      one.words[i] = std::uint64_t{N == 1 || member >> 6 == i} << (member & 63);
    }
    return one;
  }

  bool has(int member) const { return (words[word_of(member)] & bit_of(member)) != 0; }
  // Two words stay in registers only if neither is picked by its index.
  void add(int member) {
    if constexpr (N == 2) {
      *this |= of(member);
    } else {
      words[word_of(member)] |= bit_of(member);
    }
  }
  void remove(int member) {
    if constexpr (N == 2) {
      *this -= of(member);
    } else {
      words[word_of(member)] &= ~bit_of(member);
    }
  }
  Bitboard with(int member) const {
    Bitboard more = *this;
    more.add(member);
    return more;
  }
  Bitboard without(int member) const {
    Bitboard fewer = *this;
    fewer.remove(member);
    return fewer;
  }

  /// The set or else none, without a branch.
  OXO_INLINE constexpr Bitboard only_if(bool condition) const {
    Bitboard kept;
    for (int i = 0; i < N; ++i) kept.words[i] = words[i] & -std::uint64_t{condition};
    return kept;
  }

  constexpr bool any() const {
    std::uint64_t all = 0;
    for (int i = 0; i < N; ++i) all |= words[i];
    return all != 0;
  }
  constexpr explicit operator bool() const { return any(); }
  constexpr bool none() const { return !any(); }
  OXO_INLINE constexpr bool several() const { return without_first().any(); }
  constexpr bool meets(const Bitboard& other) const { return (*this & other).any(); }
  constexpr bool within(const Bitboard& other) const { return (*this - other).none(); }

  friend constexpr bool operator==(const Bitboard& a, const Bitboard& b) { return !(a ^ b); }
  friend constexpr bool operator<(const Bitboard& a, const Bitboard& b) {
    for (int i = N - 1; i > 0; --i) {
      if (a.words[i] != b.words[i]) return a.words[i] < b.words[i];
    }
    return a.words[0] < b.words[0];
  }

  int count() const {
    int members = 0;
    for (int i = 0; i < N; ++i) members += count_bits(words[i]);
    return members;
  }

  /// The same without count_bits' test, for code that is compiled once for each kind of processor.
  OXO_INLINE int popcount() const {
    int members = 0;
    for (int i = 0; i < N; ++i) members += std::popcount(words[i]);
    return members;
  }

  /// The least member of a set that is not empty.
  constexpr int first() const {
    if constexpr (N == 2) {
      const std::uint64_t is_high = -std::uint64_t{words[0] == 0};
      return __builtin_ctzll(words[0] | (words[1] & is_high)) + static_cast<int>(is_high & 64);
    }
    for (int i = 0; i < N - 1; ++i) {
      if (words[i] != 0) return 64 * i + std::countr_zero(words[i]);
    }
    return 64 * (N - 1) + std::countr_zero(words[N - 1]);
  }

  OXO_INLINE constexpr Bitboard without_first() const {
    Bitboard rest;
    std::uint64_t borrow = 1;
    for (int i = 0; i < N; ++i) {
      rest.words[i] = words[i] & (words[i] - borrow);
      borrow &= std::uint64_t{words[i] == 0};
    }
    return rest;
  }
  constexpr Bitboard only_first() const { return *this ^ without_first(); }
  /// Of a set that is not empty.
  OXO_INLINE constexpr Bitboard only_last() const {
    int word = N - 1;
    while (word > 0 && words[word] == 0) --word;
    return of(64 * word + 63 - __builtin_clzll(words[word]));
  }

  class Iterator {
   public:
    explicit Iterator(const Bitboard& set) : set_(set), rest_(set.words[0]) { skip_gaps(); }

    int operator*() const { return 64 * word_ + std::countr_zero(rest_); }
    bool operator!=(std::nullptr_t) const { return rest_ != 0; }
    void operator++() {
      rest_ &= rest_ - 1;
      skip_gaps();
    }

   private:
    void skip_gaps() {
      while (rest_ == 0 && word_ + 1 < N) rest_ = set_.words[++word_];
    }

    Bitboard set_;
    std::uint64_t rest_;
    int word_ = 0;
  };

  /// For up to two words, where it needs no branch but the loop's.
  struct ShortIterator {
    Bitboard rest;

    int operator*() const { return rest.first(); }
    bool operator!=(std::nullptr_t) const { return rest.any(); }
    void operator++() { rest = rest.without_first(); }
  };

  auto begin() const {
    if constexpr (N <= 2) {
      return ShortIterator{*this};
    } else {
      return Iterator(*this);
    }
  }
  static std::nullptr_t end() { return nullptr; }

  /// Hashes of several sets chain through `seed`.
  std::uint64_t hash(std::uint64_t seed = 0) const {
    for (const std::uint64_t word : words) {
      seed = (seed ^ word ^ (word >> 29)) * 0x9e3779b97f4a7c15;
      seed = (seed ^ (seed >> 32)) * 0xd6e8feb86659fd93;
    }
    return seed;
  }

  /// One multiplication a word, after which only the high bits depend on every member.
  constexpr std::uint64_t quick_hash() const {
    std::uint64_t mixed = 0;
    for (int i = 0; i < N; ++i) mixed = (std::rotl(mixed, 29) ^ words[i]) * 0x9e3779b97f4a7c15;
    return mixed;
  }

 private:
  static unsigned word_of(unsigned member) { return N == 1 ? 0 : member / 64; }
  static std::uint64_t bit_of(unsigned member) { return std::uint64_t{1} << (member % 64); }
};

}  // namespace oxo
