#include "bot/screen.hpp"

#include <cstdlib>

#include "bot/comparison.hpp"
#include "bot/dimming.hpp"
#include "vision/lattice.hpp"

namespace oxo::bot {
namespace {

bool show_same_board(const Observation& a, const Observation& b) {
  if (!a.reading || !b.reading || a.dimmed != b.dimmed) return false;
  const double slack = a.reading->lattice.box_of({}).width / 10.0;
  return a.reading->stones == b.reading->stones &&
         std::abs(a.reading->box.x - b.reading->box.x) < slack &&
         std::abs(a.reading->box.y - b.reading->box.y) < slack;
}

}  // namespace

Screen::Screen(std::optional<Game> game, std::optional<vision::Box> box)
    : has_box_(box.has_value()),
      tracker_({.game = game,
                .corners = box ? std::optional(corners_of(area_of(*box))) : std::nullopt,
                .is_app_at_rest = true}) {}

const Observation& Screen::look(vision::Image image, double time, std::optional<Cell> tapped) {
  const vision::Box watched =
      latest_.reading ? latest_.reading->box : vision::Box{0, 0, image.width, image.height};
  if (image.width > 0 && have_same_pixels(image, *latest_.image, watched)) {
    latest_.image = std::make_shared<vision::Image>(std::move(image));
    latest_.settled = latest_.reading.has_value();
    return latest_;
  }
  // Under a moving wallpaper the pixels always change, so a reading that lasts counts as settled.
  constexpr double restless_seconds = 1.5;
  Observation next = read(std::move(image), tapped);
  if (show_same_board(next, latest_)) {
    next.settled = time - unchanged_since_ >= restless_seconds;
  } else {
    unchanged_since_ = time;
  }
  return latest_ = std::move(next);
}

Observation Screen::read(vision::Image image, std::optional<Cell> tapped) {
  Observation observation{.image = std::make_shared<vision::Image>(std::move(image))};
  const vision::Image& pixels = *observation.image;
  observation.blank = is_blank(pixels);
  if (observation.blank) return observation;

  const bool comparable = trusted_ && trusted_->image->width == pixels.width &&
                          trusted_->image->height == pixels.height;
  if (trusted_ && has_box_ && !comparable) {
    observation.reading = fail("the screen has turned, so --box no longer fits");
    return observation;
  }
  observation.reading = tracker_.look(pixels, {tapped});
  if (!comparable || !observation.reading) return observation;
  if (observation.reading->box.width < trusted_->reading->box.width / 2) {
    observation.reading = fail("the only board is too small to be more than a logo");
    return observation;
  }
  observation.elsewhere = tracker_.was_searched_for() && !has_box_;
  // A board also darkens with a new theme, or with the colour of the side to move.
  observation.dimmed = (observation.elsewhere || is_dimmed(observation, *trusted_)) &&
                       similarity(pixels, *trusted_->image).fainter > 0.25;
  return observation;
}

void Screen::trust() {
  tracker_.trust(*latest_.reading);
  latest_.elsewhere = false;
  trusted_ = latest_;
}

bool Screen::is_foreign() const {
  return !trusted_ || similarity(*latest_.image, *trusted_->image).same < 0.2;
}

Point Screen::centre_of(Cell cell) const {
  const vision::Box box = latest_.reading->lattice.box_of(cell);
  return {box.x + box.width / 2, box.y + box.height / 2};
}

}  // namespace oxo::bot
