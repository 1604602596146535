#pragma once

// What adb and a device's commands print.

#include <optional>
#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "bot/device.hpp"

namespace oxo::bot {

struct Listing {
  std::string serial;
  std::string state;  ///< `device`, `unauthorized`, `offline`, `no permissions`...

  bool operator==(const Listing&) const = default;
};

/// The devices that `adb devices` lists, or nothing if this is not its list.
std::optional<std::vector<Listing>> parse_devices(std::string_view text);

/// The device with `serial`, or else the only one. Refuses one that is not ready.
Result<Listing> choose_device(std::vector<Listing> devices,
                              const std::optional<std::string>& serial);

/// Cause and fix, if this message of adb's says that it cannot reach the device.
std::optional<Error> connection_fault(std::string_view message);

/// Whether an error of those two says that the device is waiting for its owner's consent.
bool is_unauthorized(const Error& error);

/// Cause and fix, if this status and output of `input tap` say that it failed.
std::optional<Error> tap_fault(int status, std::string_view output);

/// The first line of a program's error output, made safe to print.
std::string first_line(std::string_view text);

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// What `wm size` says, for the unrotated screen.
struct ScreenSize {
  Size physical;
  Size touch;  ///< The override, if there is one.
};

std::optional<ScreenSize> parse_wm_size(std::string_view text);

/// Where to tap to hit a pixel of a capture, which may be rotated, and have either size.
Point to_touch_point(Point pixel, Size capture, ScreenSize screen);

}  // namespace oxo::bot
