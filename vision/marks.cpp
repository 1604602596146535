#include "vision/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "vision/lattice.hpp"
#include "vision/network.hpp"

namespace oxo::vision {
namespace {

/// A plain circle is an empty round tile, unless the board has empty cells of another shape, or
/// just as many circles as it lacks noughts.
bool are_circles_noughts(const std::vector<ContentOdds>& cells) {
  const int circles = count_of(cells, Content::round);
  const int lead = count_of(cells, Content::x, 0.5) - count_of(cells, Content::o, 0.5);
  return circles > 0 &&
         (count_of(cells, Content::blank) > 0 || (lead > 1 && std::abs(lead - circles) <= 1));
}

struct Verdict {
  std::optional<Side> stone;
  double confidence;
};

Verdict decide(const ContentOdds& odds, bool solid_noughts) {
  const double x = odds_of(odds, Content::x);
  const double o = odds_of(odds, Content::o) + (solid_noughts ? odds_of(odds, Content::round) : 0);
  const double other = odds_of(odds, Content::other);
  const double empty = 1 - x - o - other;
  if (empty >= std::max(x, o)) return {std::nullopt, empty};
  // On a board, a shape between a mark and a stray letter is far more often a mark in an odd hand.
  return {x > o ? Side::x : Side::o, std::max(x, o) / (x + o + empty + other / 5)};
}

}  // namespace

int count_of(const std::vector<ContentOdds>& cells, Content content, double certainty) {
  return static_cast<int>(std::ranges::count_if(
      cells, [&](const ContentOdds& odds) { return odds_of(odds, content) > certainty; }));
}

ContentOdds classify(Pyramid& pyramid, const Area& cell) {
  constexpr double settled = 0.998;  // After two views as sure as this, more would change nothing.
  const cv::Mat view = cell_view(pyramid, cell);
  Network::Answer scores;
  ContentOdds odds;
  for (int index = 0; index < Symmetry::count; ++index) {
    scores += classifier_network().run(Symmetry(Symmetry::count - 1 - index).apply(view))(0, 0);
    odds = probabilities_of((scores / (index + 1)).val);
    if (index > 0 && cv::norm(odds, cv::NORM_INF) > settled) break;
  }
  return odds;
}

std::vector<ContentOdds> classify_cells(Pyramid& pyramid, const Lattice& lattice) {
  std::vector<ContentOdds> cells;
  for (const Cell cell : cells_of(lattice)) {
    cells.push_back(classify(pyramid, area_of(lattice, cell)));
  }
  return cells;
}

Result<Contents> read_marks(const Lattice& lattice, const std::vector<ContentOdds>& cells) {
  const bool solid_noughts = are_circles_noughts(cells);
  Contents contents{.confidence = 1};
  Cell least_certain;
  for (const Cell cell : cells_of(lattice)) {
    const Verdict verdict = decide(cells[contents.stones.size()], solid_noughts);
    contents.stones.push_back(verdict.stone);
    if (verdict.confidence < contents.confidence) least_certain = cell;
    contents.confidence = std::min(contents.confidence, verdict.confidence);
  }
  const auto lead =
      std::ranges::count(contents.stones, Side::x) - std::ranges::count(contents.stones, Side::o);
  // Counts that no game produces are more often misread than drawn, so they need more proof.
  if (contents.confidence < (std::abs(lead) <= 1 ? 0.85 : 0.97)) {
    return fail(fmt::format("cell {} is not clearly X, O or empty", to_string(least_certain)));
  }
  return contents;
}

}  // namespace oxo::vision
