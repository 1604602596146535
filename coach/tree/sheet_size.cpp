#include "coach/tree/sheet_size.hpp"

#include <algorithm>
#include <vector>

namespace oxo::coach {
namespace {

constexpr int columns_on_paper = 20;
constexpr int columns_on_screen = 100;
constexpr int fewest_blanks = 3;

// Each leaf has a column. A board is blank if its moves are drawn, or if its game is over.
std::optional<int> levels_in(int columns, const Position& position, const TreeOptions& options) {
  std::vector<Position> unfinished{position};
  int levels = 0;
  int finished = 0;
  int unfolded = 0;
  while (!unfinished.empty() && levels != options.depth_limit) {
    std::vector<Position> next;
    for (const Position& above : unfinished) {
      for (const Move move : above.moves()) next.push_back(above.play(move));
    }
    if (finished + std::ssize(next) > columns) break;
    ++levels;
    unfolded += static_cast<int>(unfinished.size());
    finished +=
        static_cast<int>(std::erase_if(next, [](const Position& one) { return one.is_over(); }));
    unfinished = std::move(next);
  }
  return unfolded + finished >= fewest_blanks ? std::optional(levels) : std::nullopt;
}

}  // namespace

std::optional<int> levels_on_paper(const Position& position, const TreeOptions& options) {
  return levels_in(columns_on_paper, position, options);
}

std::optional<int> levels_on_screen(const Position& position, const TreeOptions& options) {
  return levels_in(columns_on_screen, position, options);
}

}  // namespace oxo::coach
