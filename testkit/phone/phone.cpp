#include "testkit/phone/phone.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "base/text.hpp"

namespace oxo::phone {
namespace {

constexpr std::string_view main_panel = "4619827677550801152";
constexpr std::string_view cover_panel = "4619827677550801153";

std::string raw_capture(const screens::Picture& picture, const Model& model) {
  std::vector<std::uint32_t> header{static_cast<std::uint32_t>(picture.width),
                                    static_cast<std::uint32_t>(picture.height), model.raw_format};
  if (model.colour_space_in_header) header.push_back(1);
  const std::size_t pixels = picture.rgb.size() / 3;
  std::string bytes((header.size() + pixels) * 4, '\xff');
  std::memcpy(bytes.data(), header.data(), header.size() * 4);
  for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
    std::memcpy(&bytes[(header.size() + pixel) * 4], &picture.rgb[pixel * 3], 3);
  }
  return bytes;
}

std::string png_capture(const screens::Picture& picture) {
  const std::vector<std::uint8_t> bytes = screens::to_png(picture);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Reply Phone::run(std::string_view command) {
  using Words = std::vector<std::string_view>;
  Words given = words(command, " '");
  std::string_view display;
  // `input` takes the option only before its own command.
  if (const auto option = std::ranges::find(given, "-d");
      given.end() - option > 1 && (given[0] != "input" || option == given.begin() + 1)) {
    display = option[1];
    given.erase(option, option + 2);
  }
  const int lit_display = folded_ ? model_.cover_display.value() : 0;
  const bool is_on_lit_display = parse_number(display).value_or(0) == lit_display;

  if (given == Words{"screencap"}) return screencap(false, display);
  if (given == Words{"screencap", "-p"}) return screencap(true, display);
  if (given == Words{"dumpsys", "display"}) return dumpsys_display();
  if (given == Words{"wm", "size"} && model_.has_wm) return is_on_lit_display ? wm_size() : Reply{};
  if (given.size() == 4 && given[0] == "input" && given[1] == "tap") {
    if (!is_on_lit_display) return {};
    return input_tap(parse_number(given[2]).value(), parse_number(given[3]).value());
  }
  return {.err = fmt::format("/system/bin/sh: {}: not found\n", command), .status = 127};
}

double Phone::deliver_taps(double seconds) {
  const double now = pass_(seconds);
  while (!taps_on_their_way_.empty() && taps_on_their_way_.begin()->first <= now) {
    const auto tap = taps_on_their_way_.extract(taps_on_their_way_.begin());
    app_.tap(tap.key(), tap.mapped().first, tap.mapped().second);
  }
  return now;
}

std::pair<int, int> Phone::panel_size() const {
  return {model_.width - (folded_ ? 30 : 0), model_.height - (folded_ ? 60 : 0)};
}

Reply Phone::screencap(bool png, std::string_view display) {
  if (!display.empty() && display != main_panel &&
      (display != cover_panel || !model_.cover_display)) {
    return {.err = fmt::format("Display Id '{}' is not valid.\n", display), .status = 1};
  }
  const Fault fault = model_.capture_fault(captures_++);
  png_captures_ += png;
  const double now = deliver_taps(0);
  const auto [width, height] = panel_size();
  screens::Picture picture =
      rotated_ ? app_.show(now, height, width) : app_.show(now, width, height);
  if (fault == Fault::black || (display == cover_panel) != folded_)
    std::ranges::fill(picture.rgb, 0);
  std::string bytes = model_.warning + (png ? png_capture(picture) : raw_capture(picture, model_));
  pass_(model_.capture_seconds + static_cast<double>(bytes.size()) / model_.link_bytes_per_second);
  folded_ ^= --captures_until_fold_ == 0;
  if (fault == Fault::no_bytes) return {};
  if (fault == Fault::truncated || fault == Fault::pulled_cable) bytes.resize(bytes.size() / 2);
  const bool warns = model_.cover_display && display.empty();
  return {.out = std::move(bytes),
          .err = warns
                     ? "[Warning] Multiple displays were found, but no display id was specified!\n"
                     : "",
          .fault = fault};
}

Reply Phone::dumpsys_display() const {
  const auto viewport = [](std::string_view panel, int logical_id, bool lit) {
    return fmt::format(
        "DisplayViewport{{type=INTERNAL, valid=true, isActive={}, displayId={}, "
        "uniqueId='local:{}', orientation=0}}",
        lit, logical_id, panel);
  };
  std::string viewports = viewport(folded_ && model_.cover_display == 0 ? cover_panel : main_panel,
                                   0, !folded_ || model_.cover_display == 0);
  if (model_.cover_display > 0)
    viewports += ", " + viewport(cover_panel, *model_.cover_display, folded_);
  Reply reply{fmt::format("DISPLAY MANAGER (dumpsys display)\n  mViewports=[{}]\n", viewports)};
  for (const std::string_view panel : {main_panel, cover_panel}) {
    reply.out +=
        fmt::format("  DisplayDeviceInfo{{\"Built-in Screen\": uniqueId=\"local:{}\"}}\n", panel);
    if (!model_.cover_display) break;
  }
  return reply;
}

Reply Phone::input_tap(double x, double y) {
  const Fault fault = model_.tap_fault(taps_++);
  const double now = deliver_taps(model_.tap_seconds);
  if (fault == Fault::refused) {
    return {.err =
                "Exception occurred while executing 'tap':\njava.lang.SecurityException: Injecting "
                "to another application requires INJECT_EVENTS permission\n",
            .status = 255};
  }
  if (fault == Fault::none || fault == Fault::late) {
    const double scale = model_.override_scale.value_or(1);
    taps_on_their_way_.insert(
        {now + (fault == Fault::late ? model_.late_seconds : 0), {x / scale, y / scale}});
    deliver_taps(0);
  }
  return {.fault = fault};
}

Reply Phone::wm_size() const {
  const auto [width, height] = panel_size();
  Reply reply{fmt::format("Physical size: {}x{}\n", width, height)};
  if (const auto scale = model_.override_scale) {
    reply.out += fmt::format("Override size: {:.0f}x{:.0f}\n", width * *scale, height * *scale);
  }
  return reply;
}

}  // namespace oxo::phone
