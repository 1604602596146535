#include "vision/track/board_tracker.hpp"

#include <algorithm>
#include <utility>

#include "vision/cells/cells.hpp"
#include "vision/detect/lattice_fit.hpp"
#include "vision/detect/search.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

constexpr double beyond_question = 12;  // In log-odds.
constexpr std::array parts{&Odds::empty, &Odds::x, &Odds::o, &Odds::unclear};

Odds certainly(std::optional<Side> stone) {
  Odds odds{-beyond_question, -beyond_question, -beyond_question, -beyond_question};
  odds.of(stone) = 0;
  return odds;
}

bool sees_stone(const Odds& odds) {
  return std::log(std::exp(odds.x) + std::exp(odds.o)) > std::max(odds.empty, odds.unclear) + 1;
}

Expectation expectation_of(bool gravity, std::optional<Side> began) {
  if (!began) return {gravity};
  const int least_lead = began == Side::x ? 0 : -1;
  return {gravity, least_lead, least_lead + 1, 5};
}

bool keeps_stones(Stones now, Stones before) {
  return std::ranges::equal(now, before,
                            [](auto stone, auto earlier) { return !earlier || stone == earlier; });
}

}  // namespace

Result<Reading> BoardTracker::look(const Image& frame, const Hints& hints) {
  Pyramid pyramid(frame);
  Result<Sight> sight = trusted_ ? look_again(pyramid, hints) : fail("");
  if (!sight) sight = search(pyramid, hints);
  misses_ = sight && sight->reading.doubt.empty() ? 0 : misses_ + 1;
  empty_frames_ = sight && stones_in(sight->reading.stones) == 0 ? empty_frames_ + 1 : 0;
  if (sight && sight->reading.stones.size() == sightings_.size()) {
    std::ranges::transform(
        sight->reading.stones, sightings_, sightings_.begin(),
        [](auto stone, int count) { return stone ? std::min(count + 1, 9) : 0; });
  }
  latest_.reset();
  if (!sight) return tl::unexpected(sight.error());
  latest_ = *std::move(sight);
  return beyond_doubt(latest_->reading);
}

// None under a camera, where blank paper may repeat though a hand has come.
int BoardTracker::count_unchanged(const std::vector<Image>& cells) const {
  if (!settings_.is_app_at_rest && !memory_.is_screen(cells)) return 0;
  int unchanged = 0;
  for (int cell = 0; cell < std::ssize(cells); ++cell)
    unchanged += memory_.is_unchanged(cell, cells[cell]);
  return unchanged;
}

// A whole search is slow, and under a camera the board is far more often hidden than gone.
bool BoardTracker::is_time_to_search() const {
  return !trusted_ || settings_.is_app_at_rest || misses_ % 6 == 5;
}

Result<BoardTracker::Sight> BoardTracker::look_again(Pyramid& pyramid, const Hints& hints) {
  const std::vector<Image> cells = thumbnails_of(pyramid, lattice_);
  const int unchanged = count_unchanged(cells);
  int strange = 0;
  for (int cell = 0; cell < std::ssize(cells); ++cell)
    strange += !memory_.recall(cell, cells[cell]);
  const bool is_recalled = unchanged > 0 && strange <= (hints.tapped ? 1 : 0);
  if (!is_recalled) {
    const std::optional<Lattice> moved = refit(pyramid, lattice_);
    if (!moved && !settings_.corners) return fail("");
    // A screen keeps its lattice to the pixel, so that its cells can be compared.
    if (moved && 3 * unchanged < std::ssize(cells)) lattice_ = *moved;
  }
  Evidence evidence(pyramid, lattice_);
  Sight sight = compare(evidence, pyramid, hints);
  if (is_recalled || sight.fit > std::min(trusted_->fit, 0.0) - 4) return sight;
  const bool is_in_place = Changes(sight.appearance, at_moves_).share() < 0.6;
  if (!is_in_place || is_time_to_search()) return fail("");
  sight.reading.doubt = "something covers the board";
  return sight;
}

Result<BoardTracker::Sight> BoardTracker::search(Pyramid& pyramid, const Hints& hints) {
  // A camera may be moved, but on an app the user has said that no other board counts.
  const bool is_given = settings_.corners && (!trusted_ || settings_.is_app_at_rest);
  const double smallest = is_time_to_search() ? 0 : window_at(lattice_, 0, 0).scale() / 1.7;
  Result<Found> found = is_given ? find_board(pyramid, *settings_.corners, *settings_.game)
                                 : find_board(pyramid, settings_.game, smallest);
  if (!found) return tl::unexpected(found.error());
  auto& [evidence, reading, is_placed] = *found;
  Sight sight{reading, thumbnails_of(pyramid, reading.lattice),
              appearance_of(pyramid, reading.lattice), evidence.odds(),
              evidence.alignment() + evidence.extent()};
  const bool is_same_size = trusted_ && size_of(lattice_) == size_of(reading.lattice);
  if (is_placed && is_same_size) {
    sight = compare(evidence, pyramid, hints);
    if (keeps_stones(sight.reading.stones, trusted_->reading.stones) && !settings_.is_app_at_rest)
      lattice_ = reading.lattice;
  } else if (is_placed && !reading.doubt.empty()) {
    // A board that the reader doubts could never be followed, unless its first guess is taken.
    const bool is_likeliest = reading.confidence > 0.5;
    const bool stays_empty = stones_in(reading.stones) == 0 && empty_frames_ >= 2;
    const bool is_blank = settings_.is_app_at_rest && are_alike(sight.thumbnails) && !is_likeliest;
    if (is_blank) std::ranges::fill(sight.reading.stones, std::nullopt);
    if (is_blank || (is_likeliest && (settings_.is_app_at_rest || stays_empty)))
      sight.reading.doubt.clear();
  }
  // Among a camera's many frames of a doubtful board, one may pass by luck.
  const bool is_sudden = !trusted_ && latest_ && latest_->reading.stones != reading.stones;
  if (is_sudden && !settings_.is_app_at_rest && reading.doubt.empty() && reading.confidence < 0.98)
    sight.reading.doubt = "the board is not plain, and differs from the frame before";
  sight.was_searched_for = true;
  return sight;
}

// What a cell held is likelier than a change. And where the network has always leant towards
// another content, as with a disc's colour behind a hole, only what goes beyond that counts.
Odds BoardTracker::with_history(Odds odds, int cell) const {
  constexpr double usual_lead = 3;
  const std::optional<Side> stone = trusted_->reading.stones[cell];
  const double inertia = stone ? 3 : 1;
  const double held = odds.of(stone);
  for (const auto part : parts)
    odds.*part -= held + inertia + std::max(0.0, bias_[cell].*part + usual_lead);
  odds.of(stone) = 0;
  return odds;
}

// A camera's frames never repeat, but a move still changes its own cell and no other.
Likeliest BoardTracker::with_changes(std::vector<Odds> odds, const Expectation& expected,
                                     const Changes& changes) const {
  const Stones before = trusted_->reading.stones;
  const Size size = size_of(lattice_);
  const std::vector<std::optional<Side>> guess = likeliest_board(odds, size, expected).stones;
  for (int cell = 0; cell < size.area(); ++cell) {
    if (changes.is_as_it_was(cell) && (before[cell] || expected.gravity)) {
      double& held = odds[cell].of(before[cell]);
      held = std::max(
                 held + 2,
                 std::max({odds[cell].empty, odds[cell].x, odds[cell].o, odds[cell].unclear}) + 1) +
             2;
    } else if (changes.is_as_it_was(cell)) {
      odds[cell].empty += 3;  // No more, since a thin pen may leave a cell much as it was.
    } else if (!before[cell] && changes.has_changed(cell) && !changes.is_disturbed(cell, guess)) {
      odds[cell].x += 2.5;
      odds[cell].o += 2.5;
    }
  }
  Likeliest board = likeliest_board(odds, size, expected);
  for (int cell = 0; cell < size.area(); ++cell) {
    if (!board.stones[cell] || before[cell]) continue;
    // Beside a hand a new stone has to be very plain. But a disturbance that lasts is a shadow, or
    // a thing that was put down.
    const int suspicion = changes.has_all_changed()                  ? 3
                          : changes.is_disturbed(cell, board.stones) ? 12
                                                                     : 0;
    board.margins[cell] +=
        std::min(0.5 * sightings_[cell], 1.0) - std::max(0, suspicion - 3 * sightings_[cell]);
  }
  return board;
}

// For a new mark. The network's word on the side outweighs the order of play only for letters and
// discs.
double BoardTracker::lead_of_x(const Odds& seen, std::optional<Side> likely) const {
  const Reading& before = trusted_->reading;
  const bool is_seen = sees_stone(seen) && !has_unreadable_marks_;
  const bool is_known = is_seen && (before.gravity || !before.disc_colours[0]);
  const double lead = is_seen ? std::clamp(seen.x - seen.o, -6.0, 6.0) : 0;
  if (!likely && !is_seen && stones_in(before.stones) == 0) likely = Side::x;
  if (!likely) return lead;
  return lead + (likely == Side::o ? -1 : 1) * (is_known ? 2.5 : beyond_question);
}

// `strange` are the cells that were empty, and now look as no cell has.
void BoardTracker::infer_new_marks(std::vector<Odds>& odds, const std::vector<Odds>& seen,
                                   Stones known, std::vector<int> strange,
                                   std::optional<int> tapped) const {
  const auto holds_stone = [&](int cell, std::optional<Side> likely) {
    const double lead = lead_of_x(seen[cell], likely);
    odds[cell] = {-beyond_question, std::min(lead, 0.0), std::min(-lead, 0.0), -beyond_question};
    return lead >= 0 ? Side::x : Side::o;
  };
  const int lead = lead_of(known);
  std::optional<Side> due;
  if (lead != 0) due = lead > 0 ? Side::o : Side::x;
  bool is_blind = has_unreadable_marks_ || stones_in(known) == 0;
  if (tapped && strange.size() <= 2 && std::erase(strange, *tapped) > 0) {
    due = opponent(holds_stone(*tapped, own_side_ ? own_side_ : due));
    is_blind = has_unreadable_marks_ || !sees_stone(seen[*tapped]);
  } else if (own_side_ && !due) {
    due = opponent(*own_side_);
  }
  // A cell that the network finds plainly empty has only been lit up, unless it may be blind to
  // marks.
  if (strange.size() == 1 && (is_blind || seen[strange[0]].empty < -0.1))
    holds_stone(strange[0], due);
}

BoardTracker::Sight BoardTracker::compare(Evidence& evidence, Pyramid& pyramid,
                                          const Hints& hints) const {
  const Reading& before = trusted_->reading;
  const Size size = size_of(evidence.lattice());
  Sight sight{.thumbnails = thumbnails_of(pyramid, evidence.lattice()),
              .appearance = appearance_of(pyramid, evidence.lattice())};
  const Changes changes(sight.appearance, at_moves_);
  std::vector<MarkMemory::Recalled> recalled;
  std::vector<std::optional<Side>> anchors;
  std::vector<int> strange;
  int disturbed = 0;
  const int unchanged = count_unchanged(sight.thumbnails);
  for (int cell = 0; cell < size.area(); ++cell) {
    // A likeness means something only where pixels do repeat.
    recalled.push_back(unchanged > 0 ? memory_.recall(cell, sight.thumbnails[cell]) : std::nullopt);
    anchors.push_back(recalled[cell].value_or(before.stones[cell]));
    if (!recalled[cell] && !before.stones[cell]) strange.push_back(cell);
    disturbed += !recalled[cell] && before.stones[cell];
  }
  const std::optional<int> tapped =
      hints.tapped ? std::optional(hints.tapped->row * size.width + hints.tapped->column)
                   : std::nullopt;
  const Expectation expected = expectation_of(before.gravity, hints.began);

  for (const int views : {1, 2}) {
    evidence.look_longer(views);
    sight.odds = evidence.odds(anchors);
    std::vector<Odds> odds;
    for (int cell = 0; cell < size.area(); ++cell) {
      odds.push_back(recalled[cell] ? certainly(*recalled[cell])
                                    : with_history(sight.odds[cell], cell));
    }
    // A mark on the last move disturbs one stone, and a winning row up to five. A cover is worse.
    if (settings_.is_app_at_rest && unchanged > 0 && disturbed <= 5)
      infer_new_marks(odds, sight.odds, anchors, strange, tapped);
    const Likeliest board = unchanged > 0 || settings_.is_app_at_rest
                                ? likeliest_board(odds, size, expected)
                                : with_changes(odds, expected, changes);
    sight.reading = reading_of(evidence, board, before.gravity, pyramid.size());
    // A second look is taken where it is quick, and could change something.
    if (sight.reading.confidence > 0.98 || sight.reading.confidence < 0.1 || size.area() > 100)
      break;
  }
  const bool is_recalled = strange.size() + disturbed <= 1;
  if (!keeps_stones(sight.reading.stones, before.stones) && !is_recalled &&
      sight.reading.confidence > 0.5) {
    // It is another game, of which this one's history says nothing.
    sight.reading = read_cells(evidence, before.gravity, pyramid.size());
    sight.odds = evidence.odds(sight.reading.stones);
  } else if (stones_in(anchors) == 0) {
    name_sides(sight.reading);
    sight.odds = evidence.odds(sight.reading.stones);
  } else {
    sight.reading.has_fixed_sides = before.has_fixed_sides;
  }
  if (tapped && !before.stones[*tapped]) sight.tapped_side = sight.reading.stones[*tapped];
  sight.fit = evidence.alignment() + evidence.extent();
  return sight;
}

void BoardTracker::trust(const Reading& reading) {
  Sight sight = *latest_;
  if (reading.stones != sight.reading.stones) {
    for (Odds& odds : sight.odds) std::swap(odds.x, odds.o);
  }
  const bool goes_on = trusted_ && reading.lattice.columns == lattice_.columns &&
                       keeps_stones(reading.stones, trusted_->reading.stones);
  if (!goes_on) {
    own_side_.reset();
    at_moves_.clear();
    has_unreadable_marks_ = false;
  }
  sightings_.assign(reading.stones.size(), 0);
  bias_.resize(reading.stones.size());
  for (std::size_t cell = 0; cell < bias_.size(); ++cell) {
    const std::optional<Side> stone = reading.stones[cell];
    const bool is_new = !goes_on || stone != trusted_->reading.stones[cell];
    if (is_new && stone && !sees_stone(sight.odds[cell])) has_unreadable_marks_ = true;
    for (Appearance& earlier : at_moves_) {
      if (is_new) copy_cell(static_cast<int>(cell), sight.appearance, earlier);
    }
    const double rate = is_new ? 1 : 0.15;
    for (const auto part : parts) {
      const double lead =
          std::max(sight.odds[cell].*part - sight.odds[cell].of(stone), -beyond_question);
      bias_[cell].*part += rate * (lead - bias_[cell].*part);
    }
  }
  if (!goes_on || reading.stones != trusted_->reading.stones) at_moves_.push_back(sight.appearance);
  if (at_moves_.size() > 3) at_moves_.pop_front();
  if (sight.tapped_side) own_side_ = sight.tapped_side;
  if (goes_on) sight.fit = std::min(sight.fit, 0.0) * 0.15 + trusted_->fit * 0.85;
  memory_.remember(std::exchange(sight.thumbnails, {}), reading.stones);
  sight.reading = reading;
  lattice_ = reading.lattice;
  trusted_ = std::move(sight);
  latest_->reading = reading;
  latest_->odds = trusted_->odds;
  latest_->was_searched_for = false;
}

}  // namespace oxo::vision
