#include <fmt/core.h>

#include <array>
#include <oxo/level.hpp>

#include "base/text.hpp"

namespace oxo {

Result<Level> parse_level(std::string_view text) {
  const std::string name = normalized(text);
  for (std::uint8_t number = 1; Level{number} <= Level::testing; ++number) {
    const bool is_its_number = Level{number} < Level::perfect && parse_number(name) == number;
    if (is_its_number || name == to_string(Level{number})) return Level{number};
  }
  return fail(
      ErrorCode::invalid_argument,
      fmt::format("{} is not a level; give easy, medium, hard, perfect or testing, or from 1 to 8",
                  quote(text)));
}

std::string to_string(Level level) {
  constexpr std::array names{"1", "easy", "3", "medium",  "hard",
                             "6", "7",    "8", "perfect", "testing"};
  return names[static_cast<int>(level) - 1];
}

}  // namespace oxo
