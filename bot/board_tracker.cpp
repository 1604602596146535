#include "bot/board_tracker.hpp"

#include <cstdlib>

#include "bot/comparison.hpp"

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

const Observation& BoardTracker::look(vision::Image image, double time) {
  const vision::Box watched =
      latest_.reading ? latest_.reading->box : vision::Box{0, 0, image.width, image.height};
  if (image.width > 0 && have_same_pixels(image, *latest_.image, watched)) {
    latest_.image = std::make_shared<vision::Image>(std::move(image));
    latest_.settled = latest_.reading.has_value();
    return latest_;
  }
  // Under a moving wallpaper the pixels always change, so a reading that lasts counts as settled.
  constexpr double restless_seconds = 1.5;
  Observation next = read(std::move(image));
  if (show_same_board(next, latest_)) {
    next.settled = time - unchanged_since_ >= restless_seconds;
  } else {
    unchanged_since_ = time;
  }
  return latest_ = std::move(next);
}

Observation BoardTracker::read(vision::Image image) const {
  Observation observation{.image = std::make_shared<vision::Image>(std::move(image))};
  const vision::Image& pixels = *observation.image;
  observation.blank = is_blank(pixels);
  if (observation.blank) return observation;

  const bool comparable = trusted_ && trusted_->image->width == pixels.width &&
                          trusted_->image->height == pixels.height;
  if (comparable) {
    observation.reading = vision::reread_board(pixels, *trusted_->reading);
  } else if (trusted_ && given_) {
    observation.reading = fail("the screen has turned, so --box no longer fits");
  }
  if (!observation.reading && !(trusted_ && given_)) {
    observation.reading = search(pixels);
    observation.elsewhere = comparable;
  }
  if (!comparable || !observation.reading) return observation;
  if (observation.reading->box.width < trusted_->reading->box.width / 2) {
    observation.reading = fail("the only board is too small to be more than a logo");
    return observation;
  }
  // A board also darkens with a new theme, or with the colour of the side to move.
  observation.dimmed =
      (observation.elsewhere || vision::is_dimmed(*observation.reading, *trusted_->reading)) &&
      similarity(pixels, *trusted_->image).fainter > 0.25;
  return observation;
}

Result<vision::Reading> BoardTracker::search(const vision::Image& image) const {
  if (given_) return vision::read_box(image, given_->box, given_->game);
  return vision::read_board(image).map([&](vision::Reading reading) {
    if (!trusted_) return reading;
    return vision::keeping_sides(std::move(reading), trusted_->reading->disc_colours);
  });
}

void BoardTracker::trust(bool gravity) {
  latest_.reading->gravity = gravity;
  latest_.elsewhere = false;
  trusted_ = latest_;
}

bool BoardTracker::is_foreign() const {
  return !trusted_ || similarity(*latest_.image, *trusted_->image).same < 0.2;
}

Point BoardTracker::centre_of(Cell cell) const {
  const vision::Box box = latest_.reading->lattice.box_of(cell);
  return {box.x + box.width / 2, box.y + box.height / 2};
}

}  // namespace oxo::bot
