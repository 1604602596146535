#include "bot/watcher.hpp"

#include <cstdlib>

#include "bot/pixels.hpp"

namespace oxo::bot {
namespace {

bool show_same_board(const Sight& a, const Sight& b) {
  if (!a.reading || !b.reading || a.veiled != b.veiled) return false;
  const double slack = a.reading->lattice.cell_width / 10;
  return a.reading->stones == b.reading->stones &&
         std::abs(a.reading->box.x - b.reading->box.x) < slack &&
         std::abs(a.reading->box.y - b.reading->box.y) < slack;
}

}  // namespace

const Sight& Watcher::look(vision::Image image, double time) {
  const vision::Box watched =
      sight_.reading ? sight_.reading->box : vision::Box{0, 0, image.width, image.height};
  if (image.width > 0 && have_same_pixels(image, *sight_.image, watched)) {
    sight_.image = std::make_shared<vision::Image>(std::move(image));
    sight_.settled = sight_.reading.has_value();
    return sight_;
  }
  // Pixels that never rest, as under a moving wallpaper, settle once they read the same for long.
  constexpr double restless_seconds = 1.5;
  Sight next = read(std::move(image));
  if (show_same_board(next, sight_)) {
    next.settled = time - unchanged_since_ >= restless_seconds;
  } else {
    unchanged_since_ = time;
  }
  return sight_ = std::move(next);
}

Sight Watcher::read(vision::Image image) const {
  Sight sight{.image = std::make_shared<vision::Image>(std::move(image))};
  const vision::Image& pixels = *sight.image;
  sight.blank = is_blank(pixels);
  if (sight.blank) return sight;

  const bool comparable = trusted_ && trusted_->image->width == pixels.width &&
                          trusted_->image->height == pixels.height;
  if (comparable) {
    sight.reading = vision::reread_board(pixels, *trusted_->reading);
  } else if (trusted_ && given_) {
    sight.reading = fail("the screen has turned, so --box no longer fits");
  }
  if (!sight.reading && !(trusted_ && given_)) {
    sight.reading = search(pixels);
    sight.elsewhere = comparable;
  }
  if (!comparable || !sight.reading) return sight;
  if (sight.reading->box.width < trusted_->reading->box.width / 2) {
    sight.reading = fail("the only board is too small to be more than a logo");
    return sight;
  }
  // A board also darkens with a new theme, or with the colour of the side to move.
  sight.veiled = (sight.elsewhere || vision::is_dimmed(*sight.reading, *trusted_->reading)) &&
                 likeness(pixels, *trusted_->image).fainter > 0.25;
  return sight;
}

Result<vision::Reading> Watcher::search(const vision::Image& image) const {
  if (given_) return vision::read_box(image, given_->box, given_->game);
  return vision::read_board(image).map([&](vision::Reading reading) {
    if (!trusted_) return reading;
    return vision::keeping_sides(std::move(reading), trusted_->reading->disc_colours);
  });
}

void Watcher::trust(bool gravity) {
  sight_.reading->gravity = gravity;
  sight_.elsewhere = false;
  trusted_ = sight_;
}

bool Watcher::is_foreign() const {
  return !trusted_ || likeness(*sight_.image, *trusted_->image).same < 0.2;
}

Point Watcher::centre_of(Cell cell) const {
  const vision::Box box = sight_.reading->lattice.box_of(cell);
  return {box.x + box.width / 2, box.y + box.height / 2};
}

}  // namespace oxo::bot
