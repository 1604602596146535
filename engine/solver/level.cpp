#include <fmt/core.h>

#include <array>
#include <oxo/level.hpp>
#include <oxo/notation.hpp>

#include "base/checksum.hpp"
#include "base/text.hpp"
#include "engine/heuristic/shallow_search.hpp"
#include "engine/solver/choice.hpp"

namespace oxo {
namespace {

constexpr std::array<std::string_view, 4> level_names{"easy", "medium", "hard", "perfect"};

// How many plies a level sees: 1 finds its own win, 2 the opponent's, 4 the opponent's fork and 6
// the move that prepares a fork. Like a person, it is more alert on some moves than on others.
struct Depths {
  int usual;
  int alert;
  int alert_percent;
};
constexpr std::array<Depths, 3> depths_by_level{{{1, 2, 40}, {2, 4, 25}, {4, 6, 60}}};

}  // namespace

Result<Level> parse_level(std::string_view text) {
  for (std::size_t level = 0; level < level_names.size(); ++level) {
    if (normalized(text) == level_names[level]) return static_cast<Level>(level);
  }
  return fail(ErrorCode::invalid_argument,
              fmt::format("{} is not a level; give easy, medium, hard or perfect", quote(text)));
}

std::string to_string(Level level) { return std::string(level_names[static_cast<int>(level)]); }

Choice search::choose_fallibly(const Position& position, Level level, Budget& budget,
                               std::uint64_t seed) {
  // With the position mixed in, one seed does not make a level equally alert at every move.
  Random random(seed ^ checksum(to_string(position)));
  const Depths depths = depths_by_level[static_cast<int>(level)];
  const int plies = random.chance(depths.alert_percent) ? depths.alert : depths.usual;
  const Move move = heuristic::shallow_move(position, plies, random, budget);
  return {move, position.play(move).is_over()};
}

}  // namespace oxo
