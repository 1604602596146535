#include "bot/adb/replies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace oxo::bot {
namespace {

constexpr std::string_view no_device =
    "no device is connected; plug the phone in with a data cable, and turn on USB debugging in its "
    "Developer options";
constexpr std::string_view unauthorized =
    "the device is unauthorized; unlock it, and accept \"Allow USB debugging?\" on its screen";
constexpr std::string_view disconnected =
    "the device is offline or was disconnected; check the cable and plug it in again, or over "
    "Wi-Fi "
    "run `adb connect` again";
constexpr std::string_view no_server =
    "adb's server does not run; try `adb kill-server`, and then `adb devices`";

// The first phrase that a message holds decides.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> connection_faults{{
    {"unauthorized", unauthorized},
    {"authorizing", unauthorized},
    {"permissions",
     "this user has no permissions for the USB device; install the udev rules "
     "(android-sdk-platform-tools-common), join the group plugdev, and log in again"},
    {"more than one", "several devices are connected; choose one from `adb devices` with --serial"},
    {"no devices", no_device},
    {"device not found", no_device},
    {"' not found", disconnected},
    {"offline", disconnected},
    {"connecting", disconnected},
    {"protocol fault", disconnected},
    {"connection reset", disconnected},
    {"cannot connect to daemon", no_server},
    {"failed to start daemon", no_server},
    {"failed to check server version", no_server},
}};

bool mentions(std::string_view text, std::string_view phrase) {
  return text.find(phrase) != std::string_view::npos;
}

bool is_daemon_chatter(std::string_view line) {
  return line.starts_with("* ") || line.starts_with("adb server");
}

std::string serials_of(const std::vector<Listing>& devices) {
  std::vector<std::string> serials;
  serials.reserve(devices.size());
  for (const Listing& device : devices) {
    serials.push_back(fmt::format("'{}'", first_line(device.serial)));
  }
  return fmt::to_string(fmt::join(serials, ", "));
}

Result<Listing> require_ready(const Listing& device) {
  if (device.state == "device") return device;
  if (const auto fault = connection_fault(device.state)) return fail(fault->message);
  return fail(fmt::format("the device is in the state {}; start Android on it, and unlock it",
                          quote(device.state)));
}

std::optional<Size> size_after(std::string_view label, std::string_view text) {
  constexpr int longest_side = 1 << 15;
  const std::size_t start = text.find(label);
  if (start == std::string_view::npos) return std::nullopt;
  const auto numbers = words(text.substr(start + label.size()), " x\r\n");
  if (numbers.size() < 2) return std::nullopt;
  const Size size{parse_number(numbers[0]).value_or(0), parse_number(numbers[1]).value_or(0)};
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  return shorter > 0 && longer <= longest_side ? std::optional(size) : std::nullopt;
}

bool have_one_shape(Size a, Size b) {
  return std::abs(std::log(1.0 * a.width * b.height / a.height / b.width)) < 0.01;
}

}  // namespace

std::optional<std::vector<Listing>> parse_devices(std::string_view text) {
  const std::size_t heading = text.find("List of devices attached");
  if (heading == std::string_view::npos) return std::nullopt;
  std::vector<Listing> devices;
  for (const std::string_view line : words(text.substr(heading), "\r\n")) {
    // A serial may hold spaces, so only the tab ends it.
    const std::size_t tab = line.find('\t');
    if (tab == std::string_view::npos || is_daemon_chatter(line)) continue;
    devices.push_back({std::string(line.substr(0, tab)), std::string(trimmed(line.substr(tab)))});
  }
  return devices;
}

Result<Listing> choose_device(std::vector<Listing> devices,
                              const std::optional<std::string>& serial) {
  if (devices.empty()) return fail(std::string(no_device));
  if (serial) {
    const auto found = std::ranges::find(devices, *serial, &Listing::serial);
    if (found != devices.end()) return require_ready(*found);
    return fail(fmt::format("no device has the serial {}; give --serial one of {}", quote(*serial),
                            serials_of(devices)));
  }
  // adb goes on listing a device on the network long after it has left.
  std::erase_if(devices, [](const Listing& device) { return device.state == "offline"; });
  if (devices.empty()) return fail(std::string(disconnected));
  if (devices.size() == 1) return require_ready(devices[0]);
  return fail("several devices are connected; choose with --serial one of " + serials_of(devices));
}

std::optional<Error> connection_fault(std::string_view message) {
  if (mentions(message, "Exception")) return std::nullopt;  // The device itself has answered.
  const std::string lower = normalized(message);
  for (const auto& [phrase, advice] : connection_faults) {
    if (mentions(lower, phrase)) return Error{std::string(advice)};
  }
  return std::nullopt;
}

bool is_unauthorized(const Error& error) { return error.message == unauthorized; }

std::optional<Error> tap_fault(int status, std::string_view output) {
  if (mentions(output, "INJECT_EVENTS") || mentions(output, "SecurityException")) {
    return Error{
        "the device refuses taps (INJECT_EVENTS); turn on \"USB debugging (Security Settings)\" in "
        "its Developer options, and restart it"};
  }
  // Before Android 7 the status is always 0, so the words count too.
  if (status == 0 && !mentions(output, "Exception") && !mentions(output, "not found")) return {};
  return Error{
      fmt::format("the tap failed ({}); check the cable, and that `adb shell input tap 1 1` works",
                  trimmed(output).empty() ? fmt::format("status {}", status) : first_line(output))};
}

std::string first_line(std::string_view text) {
  constexpr std::size_t longest = 120;
  for (const std::string_view line : words(text.substr(0, max_text_bytes), "\r\n")) {
    if (is_daemon_chatter(line)) continue;
    std::string safe(trimmed(line).substr(0, longest));
    std::ranges::replace_if(safe, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return safe;
  }
  return "";
}

std::optional<ScreenSize> parse_wm_size(std::string_view text) {
  const auto physical = size_after("Physical size:", text);
  if (!physical) return std::nullopt;
  return ScreenSize{*physical, size_after("Override size:", text).value_or(*physical)};
}

Point to_touch_point(Point pixel, Size capture, ScreenSize screen) {
  auto& [physical, touch] = screen;
  if ((capture.width > capture.height) != (physical.width > physical.height)) {
    std::swap(physical.width, physical.height);
    std::swap(touch.width, touch.height);
  }
  // A capture of neither shape is of another panel, of which `wm size` says nothing.
  if (!have_one_shape(capture, physical) && !have_one_shape(capture, touch)) return pixel;

  // Android shows an override as large as fits, in the middle of the panel.
  const double scale =
      std::max(1.0 * touch.width / capture.width, 1.0 * touch.height / capture.height);
  const auto along = [scale](int offset, int captured, int touched) {
    const auto exact = std::lround((offset - captured / 2.0) * scale + touched / 2.0);
    return static_cast<int>(std::clamp<long>(exact, 0, touched - 1));
  };
  return {along(pixel.x, capture.width, touch.width), along(pixel.y, capture.height, touch.height)};
}

}  // namespace oxo::bot
