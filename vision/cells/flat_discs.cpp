#include <algorithm>
#include <numeric>

#include "vision/cells/rack.hpp"

namespace oxo::vision {
namespace {

constexpr std::array<Kind, 3> kinds{hole, first_disc, second_disc};

constexpr double least_spread = 8;  // Colours closer than this are alike.
constexpr double far = 1000;        // Further than any two colours are apart.

/// A colour for each Kind that is present.
using Palette = std::array<std::optional<Colour>, kinds.size()>;

/// One way to cluster the cells into kinds.
struct Clustering {
  std::vector<Kind> cells;
  Palette means;
  std::array<int, kinds.size()> counts{};
  int floating = 0;  ///< Discs with a hole below them.
  double cost = 0;
  double ambiguity = 0;

  int imbalance() const {
    return std::max(0, std::abs(counts[first_disc] - counts[second_disc]) - 1);
  }
};

double distance_to(const std::optional<Colour>& mean, const Colour& colour) {
  return mean ? distance(*mean, colour) : far;
}

/// A disc takes only colours within `reach` of its own; whatever is left is a hole.
Kind nearest_kind(const Palette& palette, double reach, const Colour& colour) {
  const auto distance_of = [&](Kind kind) { return distance_to(palette[kind], colour); };
  const Kind nearest = std::ranges::min(kinds, {}, distance_of);
  return distance_of(nearest) < reach ? nearest : hole;
}

/// The distances of one kind's cells from its mean, from the least.
std::vector<double> residuals_of(Kind kind, const Clustering& clustering,
                                 const std::vector<Colour>& colours) {
  std::vector<double> residuals;
  for (std::size_t index = 0; index < colours.size(); ++index) {
    if (clustering.cells[index] == kind) {
      residuals.push_back(distance_to(clustering.means[kind], colours[index]));
    }
  }
  std::ranges::sort(residuals);
  return residuals;
}

/// The negative log-likelihood. Each kind has a spread of its own, since holes may show a
/// wallpaper while discs are plain.
double cost_of(const Clustering& clustering, const std::vector<Colour>& colours) {
  constexpr double cost_of_kind = 4;
  constexpr double cost_of_illegal_disc = 6;
  double cost = cost_of_illegal_disc * (clustering.floating + clustering.imbalance());
  for (const Kind kind : kinds) {
    const int count = clustering.counts[kind];
    if (count == 0) continue;
    const std::vector<double> residuals = residuals_of(kind, clustering, colours);
    const double variance =
        std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0) / count;
    cost += cost_of_kind + count * std::log(variance + least_spread * least_spread) / 2;
  }
  return cost;
}

/// At worst, a cell's distance to its own kind over that to another. Where most holes differ from
/// one another, an odd one is no cause for doubt.
double ambiguity_of(const Clustering& clustering, const std::vector<Colour>& colours) {
  const std::vector<double> holes = residuals_of(hole, clustering, colours);
  const double hole_spread =
      holes.size() < 8 ? 1 : std::max(1.0, holes[holes.size() / 2] / (2 * least_spread));
  double ambiguity = 0;
  for (std::size_t index = 0; index < colours.size(); ++index) {
    const Kind own = clustering.cells[index];
    const double residual =
        distance_to(clustering.means[own], colours[index]) / (own == hole ? hole_spread : 1);
    for (const Kind other : kinds) {
      if (other == own) continue;
      ambiguity =
          std::max(ambiguity, (residual + least_spread) /
                                  (distance_to(clustering.means[other], colours[index]) + 1));
    }
  }
  return ambiguity;
}

Clustering cluster_by(const Palette& palette, double reach, const std::vector<Colour>& colours,
                      std::size_t columns) {
  Clustering clustering;
  std::array<Colour, kinds.size()> sums{};
  for (const Colour& colour : colours) {
    const Kind kind = nearest_kind(palette, reach, colour);
    const std::size_t index = clustering.cells.size();
    clustering.floating +=
        kind != hole && index >= columns && clustering.cells[index - columns] == hole;
    clustering.cells.push_back(kind);
    for (int channel = 0; channel < 3; ++channel) sums[kind][channel] += colour[channel];
    ++clustering.counts[kind];
  }
  for (const Kind kind : kinds) {
    if (clustering.counts[kind] == 0) continue;
    for (double& sum : sums[kind]) sum /= clustering.counts[kind];
    clustering.means[kind] = sums[kind];
  }
  clustering.cost = cost_of(clustering, colours);
  return clustering;
}

/// The clearly different colours among some cells, and the choice of none.
std::vector<std::optional<Colour>> choices_among(std::span<const Colour> colours) {
  std::vector<std::optional<Colour>> choices{std::nullopt};
  for (const Colour& colour : colours) {
    const auto is_alike = [&](const auto& choice) { return distance_to(choice, colour) < 14; };
    if (std::ranges::none_of(choices, is_alike)) choices.emplace_back(colour);
  }
  return choices;
}

/// If there is a hole, the top row has one, and if there is a disc, the bottom row has one.
Clustering best_clustering(const std::vector<Colour>& colours, std::size_t columns) {
  const auto holes = choices_among(std::span(colours).last(columns));
  const auto firsts = choices_among(std::span(colours).first(columns));
  const auto seconds = choices_among(colours);
  Clustering best = cluster_by({}, far, colours, columns);
  const auto attempt = [&](const Palette& palette, double reach) {
    Clustering clustering = cluster_by(palette, reach, colours, columns);
    if (clustering.cost < best.cost) best = std::move(clustering);
  };
  for (const auto& of_first : firsts) {
    for (const auto& of_second : seconds) {
      for (const auto& of_hole : holes) attempt({of_hole, of_first, of_second}, far);
      attempt({std::nullopt, of_first, of_second}, 2 * least_spread);  // Holes of every colour.
    }
  }
  best.ambiguity = ambiguity_of(best, colours);
  return best;
}

bool is_clear(const Clustering& clustering) {
  // What no game produces is more often misread than drawn, so it needs more proof.
  const bool is_legal = clustering.floating == 0 && clustering.imbalance() == 0;
  return clustering.ambiguity < (is_legal ? 0.7 : 0.15);
}

bool have_same_holes(const Clustering& a, const Clustering& b) {
  return std::ranges::equal(a.cells, b.cells,
                            [](Kind of_a, Kind of_b) { return (of_a == hole) == (of_b == hole); });
}

}  // namespace

std::optional<Sorting> sort_flat_discs(const std::vector<Image>& cells, std::size_t columns) {
  // Winning discs often bear a star or a tick, and then show their colour only further out. Too far
  // out there is only the rack, so an outer ring counts only if it finds the same holes.
  std::optional<Clustering> of_middles;
  for (const Ring ring : {middle_of_cell, Ring{0.2, 0.32}, Ring{0.3, 0.4}}) {
    const Clustering clustering = best_clustering(colours_in(cells, ring), columns);
    if (!of_middles) of_middles = clustering;
    if (is_clear(clustering) && have_same_holes(clustering, *of_middles)) {
      return Sorting{clustering.cells, 1 - clustering.ambiguity * clustering.ambiguity / 2};
    }
  }
  return std::nullopt;
}

}  // namespace oxo::vision
