// Looks for a board from the largest cells down, and stops at the first that it can read.
#include "vision/detect/search.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "vision/cells/cells.hpp"
#include "vision/detect/lattice_fit.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

constexpr double least_confidence = 0.85;

/// The log-odds that a lattice is a board. A small one needs more proof, since an image has that
/// many more places where a false positive could arise by chance. Each further block
/// adds a little.
double board_log_odds(const LatticeFit& found, Size image) {
  const double places = std::max(8.0, image.area() / area_of(found.lattice).area());
  const int blocks = (found.lattice.columns - 2) * (found.lattice.rows - 2);
  return found.log_odds + 0.5 + std::log(std::min(blocks, 4)) / 2 - std::log(places);
}

/// So many lines would hardly make one of gomoku's two usual sizes by chance.
double extent_of(const Evidence& evidence) {
  const Lattice& lattice = evidence.lattice();
  const bool is_usual = lattice.on_crossings && (lattice.columns == 15 || lattice.columns == 19);
  return evidence.extent() / (is_usual ? 8 : 1);
}

struct Choice {
  LatticeFit fit;
  Evidence evidence;
  double share = 0;  ///< Its probability among the fits.
};

/// The fit that its blocks and its cells together make likeliest.
Choice choose(Pyramid& pyramid, const std::vector<LatticeFit>& fits) {
  constexpr double hopeless = 5;
  std::optional<Choice> best;
  double best_score = -HUGE_VAL;
  std::vector<double> scores;
  for (const LatticeFit& fit : fits) {
    if (fit.score < best_score - hopeless) break;
    Evidence evidence(pyramid, fit.lattice);
    if (size_of(fit.lattice).area() < 64) evidence.look_longer(2);
    scores.push_back(fit.score + evidence.alignment() + extent_of(evidence));
    if (best && scores.back() <= best_score) continue;
    best_score = scores.back();
    best = Choice{fit, std::move(evidence)};
  }
  double total = 0;
  for (const double score : scores) total += std::exp(score - best_score);
  best->share = 1 / total;
  return *std::move(best);
}

Found read_choice(Choice choice, std::optional<Game> game, Size image) {
  const Lattice& lattice = choice.fit.lattice;
  const bool is_game = game && game->columns() == lattice.columns && game->rows() == lattice.rows;
  Reading reading =
      read_cells(choice.evidence, is_game ? std::optional(game->gravity()) : std::nullopt, image);
  // Marks within the cells are independent evidence. Only the first few count.
  const double chance =
      sigmoid(board_log_odds(choice.fit, image) + std::min(stones_in(reading.stones), 4));
  // A strip is what a dialog leaves of a board, and so is Connect Four less a row.
  const auto [narrow, wide] = std::minmax(lattice.columns, lattice.rows);
  const bool is_strip = !is_game && (wide >= 2 * narrow - (narrow < 5 ? 1 : 0) ||
                                     is_connect_four_shaped(lattice.columns, lattice.rows + 1));
  const double ends =
      std::min(is_strip ? 0.5 : choice.share, 1.5 * std::exp(extent_of(choice.evidence)));
  const double leeway = stones_in(reading.stones) > 0 ? 1.5 : 1.1;
  const double likeness = std::min(chance, leeway * std::exp(choice.evidence.alignment()));
  if (likeness < least_confidence) {
    reading.doubt = "it is too unlike one to be sure";
  } else if (ends < least_confidence) {
    reading.doubt = "it is not clear where it ends";
  }
  reading.confidence = std::min({reading.confidence, ends, likeness});
  return {std::move(choice.evidence), std::move(reading),
          std::min(ends, likeness) >= least_confidence};
}

/// Cells smaller than this, beside a lattice that could not be read, would be a logo's.
double logo_pitch_beside(const Evidence& evidence, double pitch) {
  return evidence.alignment() > -3 ? pitch / 2.5 : 0;
}

bool is_too_large(const LatticeFit& fit) {
  return std::max(fit.lattice.columns, fit.lattice.rows) > Game::max_side;
}

/// Whether `block` would only lead to a lattice that has been looked at already.
bool is_part_of(const Block& block, const Lattice& lattice) {
  const Homography in_cells = lattice.plane.inverse() * block.window();
  return in_cells.scale() > 0.8 &&
         area_of(Size{lattice.columns, lattice.rows}).contains(in_cells(Point{0.5, 0.5}));
}

/// How far the farthest corner of `found` is from that of `given`, in its cells.
double cells_apart(const Lattice& found, const Lattice& given) {
  const Quad own = corners_of(area_of(size_of(given)));
  const Quad other = (given.plane.inverse() * found.plane)(area_of(size_of(found)));
  double most = 0;
  for (int at = 0; at < 4; ++at) most = std::max(most, length_of(other[at] - own[at]));
  return most;
}

/// Whether a board of another size plainly fills the `given` one's place.
bool holds_another_size(Pyramid& pyramid, const Lattice& given) {
  const Result<Found> found = find_board(pyramid, {}, window_at(given, 0, 0).scale() / 1.5);
  return found && found->is_placed && size_of(found->reading.lattice) != size_of(given) &&
         cells_apart(found->reading.lattice, given) < 0.6;
}

/// The lattice that the picture itself shows within most of a cell of the `given` one.
std::optional<Evidence> fitted_near(Pyramid& pyramid, const Lattice& given) {
  if (std::min(given.columns, given.rows) < 3) return std::nullopt;
  const auto is_elsewhere = [&](const LatticeFit& fit) {
    return fit.log_odds < 0 || size_of(fit.lattice) != size_of(given) ||
           cells_apart(fit.lattice, given) > 0.9;
  };
  // The middle cell is a block's, unless stones lie on crossings.
  for (const double shift : {0.0, 0.5}) {
    std::size_t blocks_seen = 0;
    const Homography window =
        window_at(given, given.columns / 2, given.rows / 2) * onto({-shift, -shift, 1, 1});
    std::vector<LatticeFit> fits = fit_lattices(pyramid, verify(pyramid, window, 1), blocks_seen);
    std::erase_if(fits, is_elsewhere);
    if (!fits.empty()) return choose(pyramid, fits).evidence;
    if (!is_gomoku_shaped(given.columns, given.rows)) break;
  }
  const std::optional<Lattice> moved = refit(pyramid, given);
  if (!moved) return std::nullopt;
  return Evidence(pyramid, *moved);
}

double fit_of(const Evidence& evidence) { return evidence.alignment() + evidence.extent(); }

}  // namespace

Result<Found> find_board(Pyramid& pyramid, std::optional<Game> game, double smallest) {
  constexpr std::size_t most_blocks_seen = 700;  // Bounds the work on a tiled wall or floor.
  std::vector<Lattice> doubted;
  Result<Found> best = fail("no board found");
  double strongest = 0;
  std::size_t blocks_seen = 0;
  for (const double pitch : scan_pitches(pyramid.size())) {
    if (pitch < smallest || blocks_seen >= most_blocks_seen) break;
    for (const Block& seed : scan(pyramid, pitch, scanner())) {
      const auto holds_seed = [&](const Lattice& lattice) { return is_part_of(seed, lattice); };
      if (blocks_seen >= most_blocks_seen || std::ranges::any_of(doubted, holds_seed)) continue;
      std::vector<LatticeFit> fits = fit_lattices(pyramid, seed, blocks_seen);
      if (fits.empty() || fits.front().log_odds < 0) continue;
      const LatticeFit first = fits.front();
      std::erase_if(fits, is_too_large);
      double logo_pitch = pitch / 2.5;
      if (!fits.empty()) {
        Found found = read_choice(choose(pyramid, fits), game, pyramid.size());
        Reading& reading = found.reading;
        if (reading.doubt.empty()) return found;
        logo_pitch = logo_pitch_beside(found.evidence, pitch);
        const double log_odds =
            board_log_odds(first, pyramid.size()) + found.evidence.alignment() / 2;
        if (log_odds > strongest) {
          reading.doubt = fmt::format("in doubt: there seems to be a {}x{} board at {}, but {}",
                                      reading.lattice.columns, reading.lattice.rows,
                                      to_string(reading.box), reading.doubt);
          best = std::move(found);
          strongest = log_odds;
        }
      }
      // A weak detection must not hide the true board beneath it. Beside a plain lattice that
      // cannot be read, though, a much smaller board would be a logo.
      if (first.log_odds < 3) continue;
      doubted.push_back(first.lattice);
      smallest = std::max(smallest, logo_pitch);
    }
  }
  return best;
}

Found find_board(Pyramid& pyramid, const Quad& corners, Game game) {
  constexpr double least_fit = -3;  // The caller's word counts for much.
  const Lattice given{game.columns(), game.rows(),
                      between(area_of(Size{game.columns(), game.rows()}), corners)};
  Evidence evidence(pyramid, given);
  Reading reading = read_cells(evidence, game.gravity(), pyramid.size());
  // Corners are placed by hand, and a cell that is a little off can be misread with confidence.
  if (std::optional<Evidence> fitted = fitted_near(pyramid, given)) {
    Reading refined = read_cells(*fitted, game.gravity(), pyramid.size());
    const bool changes_nothing =
        refined.stones == reading.stones && reading.doubt.empty() && fit_of(evidence) > least_fit;
    if (!changes_nothing && fit_of(*fitted) > fit_of(evidence) - 1) {
      evidence = *std::move(fitted);
      reading = std::move(refined);
    }
  }
  const bool fits = fit_of(evidence) > least_fit && !holds_another_size(pyramid, given);
  if (!fits) {
    reading.doubt = "what lies there does not fit its columns and rows";
    reading.confidence = std::min({reading.confidence, std::exp(fit_of(evidence)), 0.5});
  }
  if (!reading.doubt.empty()) reading.doubt.insert(0, "in doubt about the board in the box: ");
  return {std::move(evidence), std::move(reading), fits};
}

Result<Reading> guess_board(const Image& image, std::optional<Game> game) {
  Pyramid pyramid(image);
  return find_board(pyramid, game).map([](Found found) { return std::move(found.reading); });
}

Reading guess_board(const Image& image, const Quad& corners, Game game) {
  Pyramid pyramid(image);
  return find_board(pyramid, corners, game).reading;
}

}  // namespace oxo::vision
