#include "bot/adb/replies.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "bot/adb/displays.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oxo::bot;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto check_printable = [](const oxo::Error& error) {
    if (std::ranges::any_of(error.message, [](unsigned char c) { return c < ' '; })) std::abort();
  };

  if (const auto devices = parse_devices(text)) {
    choose_device(*devices, std::nullopt).or_else(check_printable);
    choose_device(*devices, "a").or_else(check_printable);
  }
  has_several_panels(text);
  choose_display(parse_displays(text), "1").or_else(check_printable);
  if (const auto fault = connection_fault(text)) check_printable(*fault);
  if (const auto fault = tap_fault(1, text)) check_printable(*fault);
  if (const auto screen = parse_wm_size(text)) {
    const Point point = to_touch_point({0, 0}, screen->physical, *screen);
    if (point.x < 0 || point.y < 0) std::abort();
  }
  return 0;
}
