#pragma once

#include <set>
#include <utility>
#include <vector>

#include "testkit/uno/uno.hpp"

namespace oxo::uno {

/// A chain of WS2812 LEDs, which read their colours from the pulses on one pin.
class LedStrip {
 public:
  struct Color {
    int red = 0;
    int green = 0;
    int blue = 0;

    /// Red, Blue, Green, Amber or White, in a small letter if it is faint; or a dot.
    char letter() const;
  };

  /// What the waveform has been like so far.
  struct Record {
    std::set<std::pair<Cycles, Cycles>> pulses;  ///< Each (high, low) seen within a frame.
    std::set<std::size_t> frame_bits;            ///< Each length of frame seen.
    int peak_milliamps = 0;
  };

  LedStrip(Uno& uno, int pin, std::size_t count = 9);

  /// In the order of the chain. A frame shows once the pin has been low for 280 us.
  const std::vector<Color>& colors() const { return colors_; }
  const Record& record() const { return record_; }

 private:
  void edge(bool high);
  void latch();

  Uno& uno_;
  bool high_ = false;
  Cycles rose_ = 0;
  Cycles fell_ = 0;
  std::vector<bool> bits_;
  std::vector<Color> colors_;
  Record record_;
};

}  // namespace oxo::uno
