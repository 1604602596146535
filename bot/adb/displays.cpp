#include "bot/adb/displays.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace oxo::bot {
namespace {

/// What follows the first `label`, or nothing.
std::string_view after(std::string_view label, std::string_view text) {
  const std::size_t start = text.find(label);
  return start == std::string_view::npos ? "" : text.substr(start + label.size());
}

std::string_view leading_digits(std::string_view text) {
  constexpr std::size_t longest_id = 20;
  return text.substr(0, std::min(longest_id, text.find_first_not_of("0123456789")));
}

}  // namespace

// DisplayViewport{type=INTERNAL, valid=true, isActive=true, displayId=0, uniqueId='local:46198...
std::vector<Display> parse_displays(std::string_view dump) {
  std::vector<Display> displays;
  while (!(dump = after("DisplayViewport{type=", dump)).empty()) {
    const std::string_view fields = dump.substr(0, dump.find_first_of("{}"));
    const Display display{
        std::string(leading_digits(after("displayId=", fields))),
        std::string(leading_digits(after("uniqueId='local:", fields))),
        !after("isActive=", fields).starts_with("false")};  // Android 10 does not say.
    if (after("valid=", fields).starts_with("true") && !display.logical_id.empty() &&
        !display.physical_id.empty()) {
      displays.push_back(display);
    }
  }
  return displays;
}

// A dark panel may have no viewport, but the rest of the dump names it.
bool has_several_panels(std::string_view dump) {
  std::string_view first;
  while (!(dump = after("local:", dump)).empty()) {
    const std::string_view id = leading_digits(dump);
    if (first.empty()) first = id;
    if (!id.empty() && id != first) return true;
  }
  return false;
}

Result<std::optional<Display>> choose_display(const std::vector<Display>& displays,
                                              const std::optional<std::string>& wanted) {
  if (!wanted) {
    const auto best = std::ranges::max_element(
        displays, {}, [](const Display& one) { return std::pair(one.lit, one.logical_id == "0"); });
    return best == displays.end() ? std::nullopt : std::optional(*best);
  }
  std::string choices;
  for (const auto id : {&Display::logical_id, &Display::physical_id}) {
    const auto found = std::ranges::find(displays, *wanted, id);
    if (found != displays.end()) return *found;
  }
  for (const Display& display : displays) {
    choices += fmt::format("{} {} ({})", choices.empty() ? ", or give one of" : ",",
                           display.logical_id, display.lit ? "lit" : "dark");
  }
  return fail(fmt::format("the device lists no display {}; leave out --display{}", quote(*wanted),
                          choices));
}

}  // namespace oxo::bot
