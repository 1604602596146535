#pragma once

#include <memory>
#include <optional>

#include "bot/device.hpp"
#include "vision/reading.hpp"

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

/// A board that the user has placed, so that it need not be found.
struct GivenBoard {
  vision::Box box;
  Game game;
};

/// Reads successive captures, and reuses the board's known place where it can.
class BoardTracker {
 public:
  explicit BoardTracker(std::optional<GivenBoard> given) : given_(given) {}

  /// `time` is when the capture began.
  const Observation& look(vision::Image image, double time);
  const Observation& latest() const { return latest_; }

  /// Marks the visible board as the game's. Later captures are compared with it.
  void trust(bool gravity);

  /// Whether the screen has nothing in common with the trusted board's, as under an advert.
  bool is_foreign() const;

  /// The middle of a cell of the board in sight.
  Point centre_of(Cell cell) const;

 private:
  Observation read(vision::Image image) const;
  Result<vision::Reading> search(const vision::Image& image) const;

  std::optional<GivenBoard> given_;
  Observation latest_;
  std::optional<Observation> trusted_;
  double unchanged_since_ = 0;
};

}  // namespace oxo::bot
