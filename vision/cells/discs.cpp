#include "vision/cells/discs.hpp"

#include <algorithm>

#include "vision/cells/rack.hpp"
#include "vision/lattice.hpp"
#include "vision/network/network.hpp"

namespace oxo::vision {
namespace {

Patch reflected(const Patch& patch, Symmetry symmetry) {
  Patch result = patch;
  for (int y = 0; y < patch.height; ++y) {
    for (int x = 0; x < patch.width; ++x) {
      std::copy_n(patch.at(symmetry.mirrored ? patch.width - 1 - x : x,
                           symmetry.flipped ? patch.height - 1 - y : y),
                  patch.channels, result.at(x, y));
    }
  }
  return result;
}

/// The disc finder's log-odds in Game::index order, as the mean over the rack's four reflections.
std::vector<double> find_discs(Pyramid& pyramid, const Lattice& lattice) {
  const Patch patch = rack_patch(pyramid, lattice.plane, {lattice.columns, lattice.rows});
  std::vector<double> log_odds(lattice.columns * lattice.rows);
  for (const Symmetry symmetry : {Symmetry(0), Symmetry(1), Symmetry(2), Symmetry(3)}) {
    const Tensor<float> outputs = disc_finder().run(reflected(patch, symmetry));
    auto total = log_odds.begin();
    for (const auto [column, row] : cells_of(lattice)) {
      *total++ += *outputs.at(symmetry.mirrored ? lattice.columns - 1 - column : column,
                              symmetry.flipped ? row : lattice.rows - 1 - row) /
                  4;
    }
  }
  return log_odds;
}

/// How strongly the disc finder contradicts a sorting, in the cell where it does most.
double disagreement_with(const Sorting& sorting, const std::vector<double>& log_odds) {
  double objection = -HUGE_VAL;
  for (std::size_t at = 0; at < log_odds.size(); ++at) {
    objection = std::max(objection, sorting.cells[at] == hole ? log_odds[at] : -log_odds[at]);
  }
  return objection;
}

/// How far the disc finder may disagree with the colours: more on a screen, and with many clear
/// discs.
double log_odds_threshold(const Sorting& sorting, const Lattice& lattice) {
  const auto discs = std::ssize(sorting.cells) - std::ranges::count(sorting.cells, hole);
  if (lattice.plane.is_upright() && sorting.confidence > 0.99) return 3;
  if (discs >= 8 && sorting.confidence > 0.94) return 2;
  return lattice.plane.is_upright() ? 1 : 0;
}

Sorting sort_discs(const std::vector<Image>& cells, const std::vector<double>& log_odds,
                   const Lattice& lattice) {
  const std::optional<Sorting> flat = sort_flat_discs(cells, lattice.columns);
  if (flat && disagreement_with(*flat, log_odds) <= log_odds_threshold(*flat, lattice))
    return *flat;
  Sorting lit = sort_lit_discs(cells, log_odds, lattice.columns);
  if (!flat || flat->confidence < 0.97 || !lattice.plane.is_upright() || !lit.doubtful.empty()) {
    return lit;
  }
  // On a screen either method can fail, as the finder does on a line through the winning discs.
  for (int at = 0; at < std::ssize(cells); ++at) {
    if ((flat->cells[at] == hole) == (lit.cells[at] == hole)) continue;
    lit.doubtful.push_back({at % lattice.columns, at / lattice.columns});
  }
  return lit;
}

Kind kind_of_x(const std::vector<Kind>& cells) {
  const auto lead = std::ranges::count(cells, first_disc) - std::ranges::count(cells, second_disc);
  const auto first = std::ranges::find_if(cells, [](Kind kind) { return kind != hole; });
  if (lead == 0 && first != cells.end()) return *first;
  return lead > 0 ? first_disc : second_disc;
}

std::optional<Rgb> mean_colour(Kind kind, const std::vector<Kind>& cells,
                               const std::vector<Colour>& colours) {
  const auto count = static_cast<double>(std::ranges::count(cells, kind));
  if (count == 0) return std::nullopt;
  Rgb mean;
  for (int channel = 0; channel < 3; ++channel) {
    double sum = 0;
    for (std::size_t at = 0; at < cells.size(); ++at)
      sum += cells[at] == kind ? colours[at][channel] : 0;
    mean[channel] = std::lrint(sum / count);
  }
  return mean;
}

Contents contents_of(const Sorting& sorting, const std::vector<Colour>& colours) {
  const Kind x = kind_of_x(sorting.cells);
  const Kind o = x == first_disc ? second_disc : first_disc;
  Contents contents{.confidence = sorting.confidence,
                    .disc_colours = {mean_colour(x, sorting.cells, colours),
                                     mean_colour(o, sorting.cells, colours)},
                    .doubtful = sorting.doubtful};
  for (const Kind kind : sorting.cells) {
    contents.stones.push_back(kind == hole ? std::nullopt
                                           : std::optional(kind == x ? Side::x : Side::o));
  }
  if (sorting.has_floating_discs) {
    contents.doubt =
        "discs seem to float above holes, as when one falls or the picture is not upright";
  } else if (!sorting.doubtful.empty()) {
    contents.doubt =
        subject_of(sorting.doubtful) + " not clearly a hole or one of two colours of disc";
  }
  return contents;
}

}  // namespace

Contents read_discs(Pyramid& pyramid, const Lattice& lattice) {
  std::vector<Image> cells;
  for (const Cell cell : cells_of(lattice)) {
    Homography window = window_of(lattice, cell);
    if (window.is_upright()) {  // On a screen a disc is round, even in a cell that is not square.
      const Area area = bounds_of(window(unit_square));
      window = onto(area_around(centre_of(area), Point{1, 1} * std::min(area.width, area.height)));
    }
    cells.push_back(pyramid.colours(window, {28, 28}));
  }
  const std::vector<double> log_odds = find_discs(pyramid, lattice);
  return contents_of(sort_discs(cells, log_odds, lattice), colours_in(cells, middle_of_cell));
}

}  // namespace oxo::vision
