#pragma once

#include <memory>
#include <optional>

#include "bot/device.hpp"
#include "vision/track/board_tracker.hpp"

namespace oxo::bot {

/// What one capture shows, compared with those before it.
struct Observation {
  std::shared_ptr<const vision::Image> image = std::make_shared<vision::Image>();
  Result<vision::Reading> reading = fail("");

  bool blank = false;      ///< The capture is black, or has no pixels.
  bool settled = false;    ///< The board has stopped changing.
  bool dimmed = false;     ///< It can be read, but lies under a dialog's scrim.
  bool elsewhere = false;  ///< The trusted board has gone, and this one was found in its stead.
};

/// The phone's screen from capture to capture: whether it has come to rest, is black or is dimmed.
/// The board on it is the tracker's to read.
class Screen {
 public:
  /// With a `box`, `game` has been given too.
  Screen(std::optional<Game> game, std::optional<vision::Box> box);

  /// `time` is when the capture began. `tapped` is where the bot's stone is due.
  const Observation& look(vision::Image image, double time, std::optional<Cell> tapped);
  const Observation& latest() const { return latest_; }

  /// Marks the visible board as the game's. Later captures are compared with it.
  void trust();

  /// Whether the screen has nothing in common with the trusted board's, as under an advert.
  bool is_foreign() const;

  /// The middle of a cell of the board in sight.
  Point centre_of(Cell cell) const;

 private:
  Observation read(vision::Image image, std::optional<Cell> tapped);

  bool has_box_;
  vision::BoardTracker tracker_;
  Observation latest_;
  std::optional<Observation> trusted_;
  double unchanged_since_ = 0;
};

}  // namespace oxo::bot
