#include <fmt/core.h>

#include <array>
#include <oxo/level.hpp>

#include "base/text.hpp"
#include "engine/solver/ladder.hpp"

namespace oxo {
namespace {

// The numbered levels have no enumerators, which would break a released program's switch.
constexpr std::array<std::string_view, 4 + search::top_rung> level_names{
    "easy", "medium", "hard", "perfect", "1", "2", "3", "4", "5", "6", "7", "8"};

}  // namespace

Result<Level> parse_level(std::string_view text) {
  for (std::size_t level = 0; level < level_names.size(); ++level) {
    if (normalized(text) == level_names[level]) return static_cast<Level>(level);
  }
  return fail(ErrorCode::invalid_argument,
              fmt::format("{} is not a level; give easy, medium, hard or perfect, or from 1 to {}",
                          quote(text), search::top_rung));
}

std::string to_string(Level level) { return std::string(level_names[static_cast<int>(level)]); }

int search::rung_of(Level level) {
  const int number = static_cast<int>(level) - static_cast<int>(Level::perfect);
  constexpr std::array named{2, 4, 5};
  return number > 0 ? number : named[static_cast<int>(level)];
}

}  // namespace oxo
