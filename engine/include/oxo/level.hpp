#pragma once

#include <cstdint>
#include <oxo/result.hpp>
#include <string>
#include <string_view>

namespace oxo {

/// How well Solver::move plays. The weaker levels err as people do, by seeing less far.
/// A numbered level is its number: `Level{3}` is `Level::three`.
enum class Level : std::uint8_t {
  one = 1,
  two = 2,
  three = 3,
  four = 4,
  five = 5,
  six = 6,
  seven = 7,
  eight = 8,
  perfect = 9,
  testing = 10,  ///< Perfect, but where it is lost it sets traps, and need not delay the most.
  easy = two,
  medium = four,
  hard = five,
};

/// Reads `easy`, `medium`, `hard`, `perfect`, `testing`, or a number from 1 to 8.
Result<Level> parse_level(std::string_view text);

/// Its name if it has one, and otherwise its number.
std::string to_string(Level level);

}  // namespace oxo
