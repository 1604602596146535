#include "bot/adb/adb_device.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "bot/adb/capture.hpp"
#include "bot/comparison.hpp"

namespace oxo::bot {
namespace {

struct CaptureMethod {
  const char* service;
  bool png;
};

// Fastest first: over USB, a phone takes longer to compress a capture than to send it whole.
constexpr std::array<CaptureMethod, 4> capture_methods{
    {{"exec-out", false}, {"exec-out", true}, {"shell", true}, {"shell", false}}};
constexpr std::size_t first_png_method = 1;

// A phone compresses its screen in less than this.
constexpr double slow_capture_seconds = 2.5;

constexpr std::string_view how_to_install_adb =
#if defined(_WIN32)
    "winget install Google.PlatformTools";
#elif defined(__APPLE__)
    "brew install android-platform-tools";
#else
    "sudo apt install adb";
#endif

auto timed_out(double seconds) {
  return fail(fmt::format(
      "adb timed out: the device did not answer within {} s; unlock it and plug it in again, or "
      "run `adb kill-server`",
      seconds));
}

}  // namespace

Result<AdbDevice> AdbDevice::connect(AdbOptions options) {
  AdbDevice device(std::move(options));
  return device.await_device().and_then([&] { return device.find_display(); }).map([&] {
    return device;
  });
}

Result<void> AdbDevice::await_device() {
  const Clock& clock = options_.clock;
  const double deadline = clock.now() + options_.patience;
  for (bool asked = false;; clock.sleep(0.5)) {
    const Result<Output> listed = adb({"devices"}, options_.seconds);
    if (!listed) return fail(listed.error().message);
    if (!listed->status) return timed_out(options_.seconds);

    // Without a list, the first capture will say what is wrong.
    const auto devices = parse_devices(listed->out);
    const auto chosen = devices ? choose_device(*devices, options_.serial) : Listing{};
    if (chosen) {
      serial_ = devices && devices->size() > 1 ? chosen->serial : options_.serial;
      return {};
    }
    // Once its owner has agreed, a device may be gone or offline for a moment.
    if ((!asked && !is_unauthorized(chosen.error())) || clock.now() >= deadline) {
      return fail(chosen.error().message);
    }
    if (!std::exchange(asked, true)) {
      options_.note("Please unlock the phone, and accept \"Allow USB debugging?\" on its screen.");
    }
  }
}

Result<void> AdbDevice::find_display() {
  const Result<Output> output = adb({"shell", "dumpsys", "display"}, options_.seconds / 2);
  if (!output) return fail(output.error().message);
  const auto chosen = choose_display(parse_displays(output->out), options_.display);
  if (!chosen) return fail(chosen.error().message);
  if (!has_several_panels(output->out) || !*chosen || *chosen == display_) return {};
  display_ = *chosen;
  captured_ = {};
  screen_size_.reset();
  return {};
}

Result<Output> AdbDevice::adb(const Arguments& arguments, double seconds) const {
  Arguments command{options_.program};
  if (serial_) command.insert(command.end(), {"-s", *serial_});
  command.insert(command.end(), arguments.begin(), arguments.end());

  Result<Output> output = run_process(std::move(command), seconds, options_.cancel);
  if (!output) {
    return fail(fmt::format("cannot run '{}': {}; install adb (`{}`), or set ADB to its path",
                            options_.program, output.error().message, how_to_install_adb));
  }
  const auto fault = output->status.value_or(0) == 0 ? std::nullopt : connection_fault(output->err);
  if (fault) return fail(fault->message);
  return output;
}

AdbDevice::Arguments AdbDevice::on_display(Arguments arguments) const {
  if (display_ && display_->logical_id != "0") {
    arguments.insert(arguments.end(), {"-d", display_->logical_id});
  }
  return arguments;
}

Result<vision::Image> AdbDevice::capture() {
  Result<vision::Image> image = capture_display();
  if (!display_ || (image && !is_blank(*image))) return image;
  // The phone may have been folded or unfolded. While it is, a display may be missing from the
  // list.
  const Display dark = *display_;
  if (!find_display() || display_->physical_id == dark.physical_id) return image;
  return capture_display();
}

Result<vision::Image> AdbDevice::capture_display() {
  // The usual method gets three tries, so that one failure does not switch to a slower one.
  constexpr std::array<std::size_t, 6> offsets{0, 0, 0, 1, 2, 3};
  CaptureFault worst = CaptureFault::foreign;
  std::string complaint;
  for (const std::size_t offset : offsets) {
    const std::size_t method = (method_ + offset) % capture_methods.size();
    const auto [service, png] = capture_methods[method];
    Arguments arguments{service, "screencap"};
    if (png) arguments.emplace_back("-p");
    if (display_) arguments.insert(arguments.end(), {"-d", display_->physical_id});

    const double start = options_.clock.now();
    const Result<Output> output = adb(arguments, options_.seconds);
    if (!output) return fail(output.error().message);
    if (!output->status) {
      if (capture_methods[method_].png) return timed_out(options_.seconds);
      method_ = first_png_method;
      return capture_display();
    }
    auto image = parse_capture(output->out);
    if (image) {
      const bool is_link_slow = !png && options_.clock.now() - start > slow_capture_seconds;
      method_ = is_link_slow ? first_png_method : method;
      measure({image->width, image->height});
      return *std::move(image);
    }
    const bool explained = output->out.empty() && output->status != 0 && !output->err.empty();
    if (!explained) worst = std::max(worst, image.error());
    complaint = first_line(output->err.empty() ? output->out : output->err);
  }
  if (worst == CaptureFault::empty) return vision::Image{};
  if (worst == CaptureFault::truncated) {
    return fail("the screen capture arrives truncated every time; try another cable or USB port");
  }
  return fail(fmt::format(
      "screencap gives no image ({}); check the cable, unlock the device, and leave any app with a "
      "secure window",
      complaint));
}

// A capture of a new size may mean a new override, or a phone that was unfolded.
void AdbDevice::measure(Size captured) {
  if (std::exchange(captured_, captured) == captured) return;
  const Result<Output> output = adb(on_display({"shell", "wm", "size"}), options_.seconds / 2);
  if (const auto size = output ? parse_wm_size(output->out) : std::nullopt) screen_size_ = size;
}

Point AdbDevice::touch_point(Point pixel) const {
  return screen_size_ ? to_touch_point(pixel, captured_, *screen_size_) : pixel;
}

Result<void> AdbDevice::tap(Point point) {
  Arguments arguments = on_display({"shell", "input"});
  arguments.insert(arguments.end(), {"tap", std::to_string(point.x), std::to_string(point.y)});
  const Result<Output> output = adb(arguments, options_.seconds);
  if (!output) return fail(output.error().message);
  if (!output->status) return timed_out(options_.seconds);
  if (const auto fault = tap_fault(*output->status, output->err + output->out)) {
    return fail(fault->message);
  }
  return {};
}

}  // namespace oxo::bot
