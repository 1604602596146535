#pragma once

// What a stone on an empty cell would make, along one direction and along all four. The names are
// those of gomoku: for any k, a "five" is k in a row, a "four" lacks one stone and a "three" two.

#include <array>
#include <cstdint>
#include <oxo/game.hpp>

namespace oxo::tactics {

/// An open four can be completed in two ways. One more stone makes an open three an open four.
enum class Shape : std::uint8_t { none, two, open_two, three, open_three, four, open_four, five };
inline constexpr int shape_count = 8;
inline constexpr int shape_bits = 3;

/// A set of the flags below.
using Threats = std::uint8_t;

namespace threat {
inline constexpr Threats open_three = 1;
inline constexpr Threats four = 2;         ///< Any four, or better.
inline constexpr Threats linked_four = 4;  ///< A four that prepares another, across it.
inline constexpr Threats four_three = 8;   ///< A four and an open three.
inline constexpr Threats fork = 16;        ///< An open four, or two fours.
inline constexpr Threats five = 32;
inline constexpr Threats double_three = 64;  ///< Two open threes, which renju may forbid.
}  // namespace threat

/// By the four directions' shapes, `shape_bits` each.
using ThreatTable = std::array<Threats, 1 << 4 * shape_bits>;
const ThreatTable& threat_table();

/// One side's view from an empty cell along one direction.
///
/// Up to k = 5 it is two halves of five bits. A half has a bit for each of the side's stones, the
/// nearest lowest, and above them a 1 where its room ends: looking at `.x.o`, X's half is 1010.
/// A half of 0 would make any row too long. For a larger k it is just the shape and the weight.
using Pattern = std::uint16_t;
inline constexpr int half_count = 32;
inline constexpr int pattern_count = half_count * half_count;

/// A row, column or diagonal, two bits a cell: 0 empty, 1 X, 2 O, 3 off the board. Its first cell
/// comes after `line_margin` that are off the board.
using Line = std::uint64_t;
inline constexpr int line_margin = 5;

/// Reads patterns off lines, for one game's rules.
class Patterns {
 public:
  /// `exact` says for each side whether a longer row fails to win.
  Patterns(int k, std::array<bool, 2> exact);

  /// How far along a line a stone can change a pattern.
  int reach() const { return exact_[0] || exact_[1] ? k_ : k_ - 1; }

  /// X's pattern at the line's cell `place`, and in the high 16 bits O's.
  std::uint32_t at(Line line, int place) const {
    if (!is_tabled()) [[unlikely]]
      return measured_at(line, place);
    line >>= 2 * place;
    return before_[line % half_codes] + after_[(line >> 2 * (line_margin + 1)) % half_codes];
  }

  Shape shape(Pattern pattern, Side side) const {
    return static_cast<Shape>(measure_of(pattern, side) % shape_count);
  }

  /// The rows of k that the side could still fill, the fuller ones counting far more.
  int weight(Pattern pattern, Side side) const { return measure_of(pattern, side) / shape_count; }

 private:
  static constexpr int half_codes = 1 << 2 * line_margin;

  bool is_tabled() const { return k_ <= line_margin; }
  std::uint16_t measure_of(Pattern pattern, Side side) const {
    return is_tabled() ? measures_[static_cast<int>(side)][pattern] : pattern;
  }
  int half(const std::array<int, line_margin>& cells, int stone) const;
  std::uint16_t measure(std::uint32_t stones, std::uint32_t room, int place, bool exact) const;
  std::uint32_t measured_at(Line line, int place) const;

  int k_;
  std::array<bool, 2> exact_;
  std::array<std::uint32_t, half_codes> before_{};
  std::array<std::uint32_t, half_codes> after_{};
  std::array<std::array<std::uint16_t, pattern_count>, 2> measures_{};
};

}  // namespace oxo::tactics
