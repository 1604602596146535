#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bot/adb/displays.hpp"
#include "bot/adb/process.hpp"
#include "bot/adb/replies.hpp"
#include "bot/clock.hpp"
#include "bot/device.hpp"

namespace oxo::bot {

struct AdbOptions {
  std::string program = "adb";
  std::optional<std::string> serial;
  std::optional<std::string> display;  ///< Its logical or physical ID. By default, the lit one.
  double seconds = 10;                 ///< The longest that one command may take.
  double patience = 0;  ///< The longest wait for the device's owner to allow debugging.
  const std::atomic<bool>* cancel = nullptr;
  std::function<void(std::string_view)> note = [](std::string_view) {};  ///< Tells the user.
  Clock clock;
};

/// An Android device, reached by running adb.
class AdbDevice final : public Device {
 public:
  static Result<AdbDevice> connect(AdbOptions options);

  Result<vision::Image> capture() override;
  Point touch_point(Point pixel) const override;
  Result<void> tap(Point point) override;

 private:
  explicit AdbDevice(AdbOptions options) : options_(std::move(options)) {}

  using Arguments = std::vector<std::string>;

  /// Fails if adb cannot be run, or cannot reach the device. If it hangs, there is no status.
  Result<Output> adb(const Arguments& arguments, double seconds) const;
  Arguments on_display(Arguments arguments) const;

  Result<void> await_device();
  Result<void> find_display();
  Result<vision::Image> capture_display();
  void measure(Size captured);

  AdbOptions options_;
  std::optional<std::string> serial_;
  std::optional<Display> display_;  ///< Only on a device that has several.
  std::size_t method_ = 0;          ///< The method of capture to try first.
  Size captured_;
  std::optional<ScreenSize> screen_size_;
};

}  // namespace oxo::bot
