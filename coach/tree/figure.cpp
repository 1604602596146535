#include "coach/tree/figure.hpp"

#include <fmt/core.h>

#include "coach/tree/words.hpp"

namespace oxo::coach {

Figure figure_of(const Tree& tree, const Sight& sight) {
  const std::string step =
      sight.step == tree.last_step()
          ? ""
          : fmt::format(", step {} of {}", sight.step + 1, tree.last_step() + 1);
  return {fmt::format("{}{}", tree.options().alpha_beta ? "Alpha-beta" : "Minimax", step),
          step_text(tree, sight.step), drawing(tree, sight)};
}

Figure figure_of(const Exercise& exercise) {
  return {"Fill in the tree", exercise.task(), exercise.sheet(), true};
}

Result<Figure> figure_of(const Position& position, FigureRequest request) {
  const auto refusal = [](const std::string& why) {
    return fail(ErrorCode::invalid_argument, why);
  };
  TreeOptions& options = request.search;
  if (!options.depth_limit) options.depth_limit = usual_limit(position);
  constexpr int most_boards = 5000;
  if (request.levels) {
    const int most = levels_within(position, options, most_boards);
    if (*request.levels < 1 || *request.levels > most) {
      return refusal(fmt::format("this tree can be drawn with 1 to {} levels", most));
    }
  }
  if (request.is_blank) {
    if (request.step) return refusal("a blank tree is the same at every step; leave the step out");
    return Exercise::create(position, options, request.levels).map([](const Exercise& exercise) {
      return figure_of(exercise);
    });
  }
  return Tree::record(position, options).and_then([&](const Tree& tree) -> Result<Figure> {
    const int steps = tree.last_step() + 1;
    const int step = request.step.value_or(steps);
    if (step < 1 || step > steps) {
      return refusal(fmt::format("this search has steps 1 to {}", steps));
    }
    const int levels = request.levels.value_or(levels_within(position, options, usual_boards));
    return figure_of(tree, {step - 1, levels});
  });
}

}  // namespace oxo::coach
