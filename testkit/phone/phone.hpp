// A stand-in phone: the shell commands that the bot needs, and the ways in which real ones fail.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "testkit/phone/app.hpp"

namespace oxo::phone {

enum class Fault : std::uint8_t {
  none,
  hang,          ///< The command never ends.
  pulled_cable,  ///< The link drops half way through the output, for good.
  truncated,     ///< A capture stops half way.
  black,         ///< A secure window, as some phones capture it...
  no_bytes,      ///< ...and as others do.
  refused,       ///< A tap ends in a SecurityException.
  dropped,       ///< A tap is lost without a word.
  late,          ///< A tap arrives after `Model::late_seconds`.
};

struct Model {
  int width = 240;  ///< Of the panel, and so of captures, when not rotated.
  int height = 360;
  std::optional<double> override_scale;  ///< Taps count in pixels of a size so many times that.
  bool has_wm = true;

  /// Makes it a foldable, whose smaller cover panel has this logical ID while it is folded.
  /// Book-like phones hand it the default, 0. Clamshells give it one of its own.
  std::optional<int> cover_display;

  std::uint32_t raw_format = 1;  ///< RGBA_8888. The pixels are that, whatever this claims.
  bool colour_space_in_header = true;
  std::string warning;  ///< Printed before each capture.

  double capture_seconds = 0.4;
  double link_bytes_per_second = 1e12;
  double tap_seconds = 0.1;
  double late_seconds = 2;

  /// What befalls the nth capture and the nth tap, counting from 0.
  std::function<Fault(int)> capture_fault = [](int) { return Fault::none; };
  std::function<Fault(int)> tap_fault = [](int) { return Fault::none; };
};

struct Reply {
  std::string out;
  std::string err;
  int status = 0;
  Fault fault = Fault::none;
};

class Phone {
 public:
  /// `pass` lets so many seconds go by, if it can, and returns the time since the start.
  Phone(Model model, AppSettings app_settings, std::function<double(double)> pass)
      : model_(std::move(model)), app_(std::move(app_settings)), pass_(std::move(pass)) {}

  Reply run(std::string_view command);

  void rotate() { rotated_ = !rotated_; }
  /// Folds or unfolds it, once so many more captures have been made.
  void fold_after(int captures) {
    folded_ ^= captures == 0;
    captures_until_fold_ = captures;
  }

  App& app() { return app_; }
  int taps() const { return taps_; }
  int captures() const { return captures_; }
  int png_captures() const { return png_captures_; }

 private:
  Reply screencap(bool png, std::string_view display);
  Reply dumpsys_display() const;
  std::pair<int, int> panel_size() const;
  Reply input_tap(double x, double y);
  Reply wm_size() const;
  double deliver_taps(double seconds);

  Model model_;
  App app_;
  std::function<double(double)> pass_;
  bool rotated_ = false;
  bool folded_ = false;
  int captures_until_fold_ = 0;
  int captures_ = 0;
  int png_captures_ = 0;
  int taps_ = 0;
  std::multimap<double, std::pair<double, double>> taps_on_their_way_;
};

}  // namespace oxo::phone
