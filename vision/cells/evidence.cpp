#include "vision/cells/evidence.hpp"

#include <algorithm>
#include <numeric>

#include "vision/imgproc/colour.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

double log_sigmoid(double log_odds) { return -std::log1p(std::exp(-log_odds)); }

/// Every cell, and up to five places of the ring along each side.
std::vector<Place> places_of(const Lattice& lattice) {
  std::vector<Place> places;
  for (const auto [column, row] : cells_of(lattice))
    places.push_back({column, lattice.rows - 1 - row});
  const auto spread = [](int length, auto add) {
    const int count = std::min(length, 5);
    for (int at = 0; at < count; ++at) add((2 * at + 1) * length / (2 * count));
  };
  spread(lattice.columns,
         [&](int column) { places.insert(places.end(), {{column, -1}, {column, lattice.rows}}); });
  spread(lattice.rows,
         [&](int row) { places.insert(places.end(), {{-1, row}, {lattice.columns, row}}); });
  return places;
}

/// The log-odds that `cell` is X's and not O's, by its `likeness` to the other `stones`, each of
/// which has its `shares` in the two sides. A side with no other stone tells nothing.
double side_among(const std::vector<int>& stones, const std::vector<std::array<double, 2>>& shares,
                  int cell, const std::vector<double>& likeness) {
  double total = 0;
  double support = 0;
  for (const int side : {0, 1}) {
    double sum = 0;
    double weight = 0;
    for (std::size_t at = 0; at < stones.size(); ++at) {
      if (stones[at] == cell) continue;
      sum += shares[at][side] * likeness[at];
      weight += shares[at][side];
    }
    total += (side == 0 ? sum : -sum) / std::max(weight, 1.0);
    support += std::min(weight, 1.0);
  }
  return total / std::max(support, 1.0);
}

}  // namespace

Evidence::Evidence(Pyramid& pyramid, const Lattice& lattice)
    : lattice_(lattice), places_(places_of(lattice)) {
  for (const auto [column, row] : places_)
    patches_.push_back(cell_patch(pyramid, window_at(lattice, column, row)));
  look_longer(1);
}

void Evidence::look_longer(int views) {
  while (std::ssize(views_) < views) {
    const Symmetry symmetry = Symmetry::in_turn(static_cast<int>(views_.size()));
    std::vector<float> embeddings;
    for (const Patch& patch : patches_) {
      std::ranges::copy(board_network().embed(views_.empty() ? patch : symmetry.apply(patch)),
                        std::back_inserter(embeddings));
    }
    views_.push_back(
        board_network().compare(std::move(embeddings), places_, size_of(lattice_), symmetry));
  }
}

double Evidence::mean(float CellOutputs::* output, int place) const {
  double sum = 0;
  for (const auto& view : views_) sum += view[place].*output;
  return sum / static_cast<double>(views_.size());
}

double Evidence::mean(float CellOutputs::* output) const {
  const int cells = size_of(lattice_).area();
  double sum = 0;
  for (int cell = 0; cell < cells; ++cell) sum += mean(output, cell);
  return sum / cells;
}

double Evidence::alignment() const { return log_sigmoid(mean(&CellOutputs::aligned)); }

double Evidence::extent() const {
  const auto inside_along = [&](int Place::* axis, int line) {
    const bool is_ring =
        line < 0 || line == (axis == &Place::row ? lattice_.rows : lattice_.columns);
    double sum = 0;
    int count = 0;
    for (int at = 0; at < std::ssize(places_); ++at) {
      if (places_[at].*axis != line || places_[at].is_within(size_of(lattice_)) == is_ring)
        continue;
      sum += mean(&CellOutputs::inside, at);
      ++count;
    }
    return sum / count;
  };
  double total = 0;
  for (const auto& [axis, length] :
       {std::pair{&Place::column, lattice_.columns}, {&Place::row, lattice_.rows}}) {
    for (const int edge : {0, length - 1}) total += log_sigmoid(inside_along(axis, edge));
    for (const int ring : {-1, length}) total += log_sigmoid(-inside_along(axis, ring));
  }
  return total;
}

bool Evidence::has_discs_if_inverted() const {
  const int top_row = (lattice_.rows - 1) * lattice_.columns;
  const Symmetry flip(2);
  std::vector<float> embeddings;
  std::vector<Place> places = places_;
  for (Place& place : places) place.row = lattice_.rows - 1 - place.row;
  for (const Patch& patch : patches_)
    std::ranges::copy(board_network().embed(patch), std::back_inserter(embeddings));
  const auto view = board_network().compare(std::move(embeddings), places, size_of(lattice_), flip);
  return std::ranges::any_of(std::span(view).subspan(top_row, lattice_.columns),
                             [](const CellOutputs& cell) { return cell.stone > cell.empty + 4; });
}

// A cell that the network is unsure of is likelier a stone if its colour is nearer to that of
// another stone than to that of any empty cell.
std::vector<double> Evidence::presence_by_colours() const {
  const int count = size_of(lattice_).area();
  std::vector<double> presence;
  for (int cell = 0; cell < count; ++cell)
    presence.push_back(mean(&CellOutputs::stone, cell) - mean(&CellOutputs::empty, cell));
  const auto is_unsure = [](double log_odds) { return std::abs(log_odds) < 3; };
  std::vector<double> log_odds(count);
  if (is_lettered() || std::ranges::none_of(presence, is_unsure)) return log_odds;
  const auto stones = std::ranges::count_if(presence, [](double one) { return one > 0.5; });
  std::vector<Rgb> colours;
  for (int cell = 0; cell < count; ++cell) colours.push_back(colour(cell));
  for (int cell = 0; cell < count; ++cell) {
    if (!is_unsure(presence[cell])) continue;
    constexpr double noise = 12;
    double to_empty = 100;
    double to_stone = stones > 1 ? 100 : 40;  // A lone stone has only to stand out.
    for (int other = 0; other < count; ++other) {
      if (other == cell || std::abs(presence[other]) < 0.5) continue;
      const auto apart = [&](int channel) {
        return colours[cell][channel] - colours[other][channel];
      };
      double& nearest = presence[other] > 0 ? to_stone : to_empty;
      nearest = std::min(nearest, std::hypot(apart(0), apart(1), apart(2)));
    }
    log_odds[cell] = std::log((to_empty + noise) / (to_stone + noise));
  }
  return log_odds;
}

std::vector<double> Evidence::likeness_to(const std::vector<int>& stones, int cell) const {
  std::vector<double> likeness(stones.size());
  for (std::size_t at = 0; at < stones.size(); ++at) {
    for (const auto& view : views_)
      likeness[at] += same_side(view[cell], view[stones[at]]) / static_cast<double>(views_.size());
  }
  return likeness;
}

// Two-means clustering on the network's log-odds that two stones are of one side.
std::vector<double> Evidence::sides_by_looks(const std::vector<double>& presence,
                                             Stones known) const {
  const int count = static_cast<int>(presence.size());
  std::vector<int> stones;
  for (int cell = 0; cell < count; ++cell) {
    if (presence[cell] > 0.3 || (!known.empty() && known[cell])) stones.push_back(cell);
  }
  const bool has_anchors = stones_in(known) > 0;
  std::vector<double> sides(count);
  if (stones.empty()) return sides;
  constexpr double sure = 8;
  const auto first = std::ranges::max_element(presence) - presence.begin();
  std::vector<std::optional<Side>> anchors(known.begin(), known.end());
  anchors.resize(count);
  if (!has_anchors) anchors[first] = Side::x;
  std::vector<std::vector<double>> likeness;
  for (int cell = 0; cell < count; ++cell)
    likeness.push_back(presence[cell] < 1e-6 ? std::vector<double>(stones.size())
                                             : likeness_to(stones, cell));
  for (int round = 0; round < 4; ++round) {
    std::vector<std::array<double, 2>> shares;  // Of each stone in X's and in O's.
    for (const int stone : stones) {
      const std::optional<Side> anchor = anchors[stone];
      const double of_x = anchor ? anchor == Side::x : sigmoid(sides[stone]);
      const double weight = anchor ? 1 : round == 0 ? 0 : presence[stone];
      shares.push_back({weight * of_x, weight * (1 - of_x)});
    }
    for (int cell = 0; cell < count; ++cell)
      sides[cell] = side_among(stones, shares, cell, likeness[cell]);
    if (!has_anchors && stones.size() == 1) sides[first] = sure;
  }
  return sides;
}

std::vector<Odds> Evidence::odds(Stones known) const {
  // Training draws the hardest boards most often, which leaves the network less sure than it could
  // be.
  constexpr double sharpness = 1.3;
  std::vector<Odds> all;
  std::vector<double> presence;
  std::vector<double> sides;
  const std::vector<double> by_colour =
      known.empty() ? presence_by_colours() : std::vector<double>(known.size());
  for (int cell = 0; cell < size_of(lattice_).area(); ++cell) {
    const double empty = sharpness * mean(&CellOutputs::empty, cell);
    const double stone = sharpness * mean(&CellOutputs::stone, cell) + by_colour[cell];
    const double unclear = sharpness * mean(&CellOutputs::unclear, cell);
    const double total = std::log(std::exp(empty) + std::exp(stone) + std::exp(unclear));
    all.push_back({empty - total, stone - total, stone - total, unclear - total});
    presence.push_back(std::exp(stone - total));
    sides.push_back(mean(&CellOutputs::cross, cell));
  }
  if (!is_lettered()) sides = sides_by_looks(presence, known);
  for (std::size_t cell = 0; cell < all.size(); ++cell) {
    all[cell].x += log_sigmoid(sides[cell]);
    all[cell].o += log_sigmoid(-sides[cell]);
  }
  return all;
}

Rgb Evidence::colour(int cell) const {
  Image pixels = blank_image(cell_side, cell_side);
  for (int at = 0; at < cell_side * cell_side; ++at) {
    std::copy_n(&patches_[cell].values[patches_[cell].channels * at + first_colour_channel], 3,
                &pixels.rgb[3 * at]);
  }
  const Colour median = median_colour(pixels, [](int x, int y) {
    return length_of(Point{x + 0.5, y + 0.5} - Point{0.5, 0.5} * cell_side) < cell_side / 4.0;
  });
  return {static_cast<std::uint8_t>(median[0]), static_cast<std::uint8_t>(median[1]),
          static_cast<std::uint8_t>(median[2])};
}

}  // namespace oxo::vision
