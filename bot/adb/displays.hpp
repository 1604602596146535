// Which of a device's displays to play on, from what `dumpsys display` prints.
#pragma once

#include <optional>
#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace oxo::bot {

/// Android numbers a display in two ways. Folding a phone may give a logical ID to another panel.
struct Display {
  std::string logical_id;   ///< As `input -d` and `wm size -d` take it. The default display's is 0.
  std::string physical_id;  ///< As `screencap -d` takes it.
  bool lit = false;

  bool operator==(const Display&) const = default;
};

/// The panels that take touches. None before Android 10, whose commands know only one display.
std::vector<Display> parse_displays(std::string_view dump);

/// Whether `screencap` has a choice, in which case it takes the first panel, lit or not.
bool has_several_panels(std::string_view dump);

/// The display with either ID `wanted`; or else a lit one, the default for choice; or else none.
Result<std::optional<Display>> choose_display(const std::vector<Display>& displays,
                                              const std::optional<std::string>& wanted);

}  // namespace oxo::bot
