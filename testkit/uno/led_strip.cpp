#include "testkit/uno/led_strip.hpp"

#include <algorithm>

namespace oxo::uno {
namespace {

constexpr Cycles latch_time = microseconds(280);
constexpr Cycles shortest_one = 9;
constexpr int milliamps_per_full_channel = 20;

}  // namespace

char LedStrip::Color::letter() const {
  const int lit = (red > 0 ? 4 : 0) + (green > 0 ? 2 : 0) + (blue > 0 ? 1 : 0);
  return (std::max({red, green, blue}) < 16 ? ".bg?r?aw" : ".BG?R?AW")[lit];
}

LedStrip::LedStrip(Uno& uno, int pin, std::size_t count) : uno_(uno), colors_(count) {
  uno.on_pins([this, pin] {
    const bool high = (uno_.outputs() & uno_.raised() & only(pin)) != 0;
    if (high != high_) edge(high);
  });
}

void LedStrip::edge(bool high) {
  high_ = high;
  const Cycles now = uno_.now();
  if (high) {
    if (!bits_.empty()) record_.pulses.emplace(fell_ - rose_, now - fell_);
    rose_ = now;
    return;
  }
  fell_ = now;
  bits_.push_back(fell_ - rose_ >= shortest_one);
  uno_.after(latch_time, [this, now] {
    if (rose_ < now) latch();
  });
}

void LedStrip::latch() {
  record_.frame_bits.insert(bits_.size());
  bits_.resize(24 * colors_.size());
  auto bit = bits_.begin();
  int total = 0;
  for (Color& color : colors_) {
    for (int* channel : {&color.green, &color.red, &color.blue}) {
      *channel = 0;
      for (int i = 0; i < 8; ++i) *channel = 2 * *channel + (*bit++ ? 1 : 0);
      total += *channel;
    }
  }
  record_.peak_milliamps =
      std::max(record_.peak_milliamps, total * milliamps_per_full_channel / 255);
  bits_.clear();
}

}  // namespace oxo::uno
