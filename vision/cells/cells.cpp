#include "vision/cells/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <oxo/notation.hpp>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

/// In log-odds: by how much a board must beat every other, and how plainly a cell must contradict
/// gravity before it is believed to.
constexpr double least_margin = 2;
constexpr double most_strain = 6;

constexpr std::string_view floating =
    "discs seem to float above holes, as when one falls or the picture is not upright";

/// `cell b2 is`, or `cells a1, b2 and c3 are`.
std::string subject_of(const std::vector<Cell>& cells) {
  if (cells.size() == 1) return fmt::format("cell {} is", to_string(cells[0]));
  if (cells.size() > 9) return fmt::format("{} cells are", cells.size());
  std::string names = to_string(cells[0]);
  for (std::size_t at = 1; at < cells.size(); ++at) {
    names += fmt::format("{}{}", at + 1 < cells.size() ? ", " : " and ", to_string(cells[at]));
  }
  return fmt::format("cells {} are", names);
}

/// Where the shape leaves it open, it shows in round holes, or in stones that all rest.
bool shows_gravity(const Evidence& evidence, std::span<const Odds> odds) {
  const Size cells = size_of(evidence.lattice());
  if (is_connect_four_shaped(cells.width, cells.height)) return true;
  if (cells.width < 4 || (cells.width == 4 && (evidence.is_lettered() || !evidence.is_rack())))
    return false;
  const bool is_wide = cells.width > cells.height;
  const std::vector stones = likeliest_board(odds, cells, {}).stones;
  bool rests = true;
  for (int cell = cells.width; cell < cells.area(); ++cell)
    rests = rests && (!stones[cell] || stones[cell - cells.width]);
  if (is_gomoku_shaped(cells.width, cells.height)) return rests && evidence.is_rack();
  if (stones_in(stones) == 0) return is_wide || evidence.is_rack();
  if (evidence.is_lettered()) return rests && cells.width >= 6 && (is_wide || evidence.is_rack());
  return is_wide || cells.width > 6 || evidence.is_rack();
}

std::optional<Rgb> mean_colour(const Evidence& evidence, Stones stones, Side side) {
  const auto count = static_cast<int>(std::ranges::count(stones, side));
  if (count == 0) return std::nullopt;
  std::array<int, 3> sum{};
  for (int cell = 0; cell < std::ssize(stones); ++cell) {
    if (stones[cell] == side)
      std::ranges::transform(sum, evidence.colour(cell), sum.begin(), std::plus());
  }
  Rgb mean;
  std::ranges::transform(sum, mean.begin(), [&](int total) { return (total + count / 2) / count; });
  return mean;
}

double lightness(Rgb colour) { return 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2]; }

/// Whether the stones are black and white, under any light.
bool are_black_and_white(const DiscColours& colours) {
  return std::ranges::all_of(colours, [](const std::optional<Rgb>& colour) {
    return !colour || std::ranges::max(*colour) - std::ranges::min(*colour) < 70;
  });
}

Reading read_once(const Evidence& evidence, std::optional<bool> given_gravity, Size image) {
  std::vector<Odds> odds = evidence.odds();
  // One picture seldom catches a mark half made, and the more cells, the less likely in any one.
  const double seldom = 1.2 + std::log(std::max(1.0, static_cast<double>(odds.size()) / 25));
  for (Odds& cell : odds) cell.unclear -= seldom;
  const Size cells = size_of(evidence.lattice());
  const bool gravity = given_gravity ? *given_gravity : shows_gravity(evidence, odds);
  // A small board is often only drawn, and not played.
  const Expectation expected{.gravity = gravity, .miscount = cells.area() <= 16 ? 2.5 : 3.5};
  Reading reading = reading_of(evidence, likeliest_board(odds, cells, expected), gravity, image);
  name_sides(reading);
  if (!gravity && cells.width <= 6 && reading.disc_colours[0] && reading.doubt.empty()) {
    reading.doubt = "its marks are not X and O";
  }
  if (gravity && stones_in(reading.stones) == 0 && evidence.has_discs_if_inverted()) {
    reading.doubt = floating;
    reading.confidence = 0;
  }
  // Such a board is not drawn for show, so one side has been overlooked or mistaken for the other.
  const bool is_played = gravity || is_gomoku_shaped(cells.width, cells.height);
  if (is_played && std::abs(lead_of(reading.stones)) > 4 && reading.doubt.empty()) {
    reading.doubt = "one side seems to have far more stones than the other";
    reading.confidence = std::min(reading.confidence, 0.5);
  }
  return reading;
}

}  // namespace

void name_sides(Reading& reading) {
  const auto& [x, o] = reading.disc_colours;
  if (!x && !o) return;
  constexpr double grey = 128;
  const bool is_x_darker = (x ? lightness(*x) : grey) < (o ? lightness(*o) : grey);
  const int lead = lead_of(reading.stones);
  reading.has_fixed_sides = !reading.gravity && are_black_and_white(reading.disc_colours);
  const bool is_right =
      reading.has_fixed_sides ? is_x_darker
      : lead != 0             ? lead > 0
      : reading.gravity
          ? *std::ranges::find_if(reading.stones, [](auto stone) { return stone.has_value(); }) ==
                Side::x
          : is_x_darker;
  if (!is_right) swap_sides(reading);
}

void swap_sides(Reading& reading) {
  std::swap(reading.disc_colours[0], reading.disc_colours[1]);
  for (std::optional<Side>& stone : reading.stones) {
    if (stone) stone = opponent(*stone);
  }
}

Reading reading_of(const Evidence& evidence, const Likeliest& board, bool gravity, Size image) {
  const Lattice& lattice = evidence.lattice();
  Reading reading{.lattice = lattice,
                  .box = visible_box(lattice, image),
                  .gravity = gravity,
                  .stones = board.stones,
                  .confidence = sigmoid(std::ranges::min(board.margins))};
  if (!evidence.is_lettered()) {
    reading.disc_colours = {mean_colour(evidence, board.stones, Side::x),
                            mean_colour(evidence, board.stones, Side::o)};
  }
  reading.has_fixed_sides = !reading.disc_colours[0] && !reading.disc_colours[1];
  const std::vector<Cell> cells = cells_of(lattice);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (board.margins[at] < least_margin || board.strains[at] > most_strain)
      reading.doubtful.push_back(cells[at]);
  }
  if (gravity && std::reduce(board.strains.begin(), board.strains.end()) > most_strain) {
    reading.doubt = floating;
    reading.confidence = 0;
  } else if (!reading.doubtful.empty()) {
    const char* contents = evidence.is_lettered() || (!gravity && lattice.columns <= 6)
                               ? "X, O or empty"
                           : gravity ? "a hole or one of two colours of disc"
                                     : "empty or one of two colours of stone";
    reading.doubt = fmt::format("{} not clearly {}", subject_of(reading.doubtful), contents);
  }
  return reading;
}

Reading read_cells(Evidence& evidence, std::optional<bool> gravity, Size image) {
  // After two views as sure as this, more would change nothing.
  constexpr double settled = 0.995;
  evidence.look_longer(2);
  Reading reading = read_once(evidence, gravity, image);
  if (reading.confidence > settled) return reading;
  evidence.look_longer(reading.stones.size() > 100 ? 4 : Symmetry::count);
  return read_once(evidence, gravity, image);
}

}  // namespace oxo::vision
