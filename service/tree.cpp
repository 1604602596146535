#include "service/tree.hpp"

namespace oxo::service {

Options DrawTree::options() {
  constexpr int most = coach::Tree::max_cells;
  return {flag("--alpha-beta", "Prune with alpha-beta", search.alpha_beta),
          flag("--faster-wins", "Take a point off a win for each further move",
               search.prefer_faster_wins),
          number("--depth", "N",
                 "Stop there and estimate (default 2, unless at most 9 cells are empty)",
                 search.depth_limit, 1, most),
          number("--step", "N", "Show the search at this step, from 1 (default the last)", step, 1,
                 INT32_MAX),
          number("--levels", "N", "Draw this many levels (default as many as 100 boards allow)",
                 levels, 1, most),
          flag("--blank", "Leave the values and cuts out, as an exercise", is_blank)};
}

Result<coach::Figure> DrawTree::run(const Context& context) const {
  return coach::figure_of(context.position(), *this);
}

Json DrawTree::json(const coach::Figure& figure, const Context& /*context*/) {
  return {{"svg", coach::to_svg(figure)}};
}

}  // namespace oxo::service
