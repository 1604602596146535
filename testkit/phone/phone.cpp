#include "testkit/phone/phone.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "base/text.hpp"

namespace oxo::phone {
namespace {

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
  const Words given = words(command, " '");
  if (given == Words{"screencap"}) return screencap(false);
  if (given == Words{"screencap", "-p"}) return screencap(true);
  if (given == Words{"wm", "size"} && model_.has_wm) return wm_size();
  if (given.size() == 4 && given[0] == "input" && given[1] == "tap") {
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

Reply Phone::screencap(bool png) {
  const Fault fault = model_.capture_fault(captures_++);
  const double now = deliver_taps(0);
  screens::Picture picture = rotated_ ? app_.show(now, model_.height, model_.width)
                                      : app_.show(now, model_.width, model_.height);
  pass_(model_.capture_seconds);
  if (fault == Fault::no_bytes) return {};
  if (fault == Fault::black) std::ranges::fill(picture.rgb, 0);
  std::string bytes = model_.warning + (png ? png_capture(picture) : raw_capture(picture, model_));
  if (fault == Fault::truncated || fault == Fault::pulled_cable) bytes.resize(bytes.size() / 2);
  return {.out = std::move(bytes), .fault = fault};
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
  Reply reply{fmt::format("Physical size: {}x{}\n", model_.width, model_.height)};
  if (const auto scale = model_.override_scale) {
    reply.out += fmt::format("Override size: {:.0f}x{:.0f}\n", model_.width * *scale,
                             model_.height * *scale);
  }
  return reply;
}

}  // namespace oxo::phone
