#include "testkit/screens/paint.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace oxo::screens {
namespace {

constexpr int fraction_bits = 4;

cv::Mat1b softened(const cv::Mat1b& mask, double reach) {
  const int side = 2 * static_cast<int>(reach / 2) + 3;
  cv::Mat1b soft;
  cv::blur(mask, soft, {side, side});
  cv::blur(soft, soft, {side, side});
  return soft;
}

cv::Mat1b shifted(const cv::Mat1b& mask, int offset) {
  cv::Mat1b larger;
  cv::copyMakeBorder(mask, larger, offset, 0, offset / 2, 0, cv::BORDER_CONSTANT);
  return larger(cv::Rect{{}, mask.size()});
}

cv::Mat1b widened(const cv::Mat1b& mask, double width) {
  const int side = 2 * cvCeil(width) + 1;
  cv::Mat1b wide;
  cv::dilate(mask, wide, cv::getStructuringElement(cv::MORPH_RECT, {side, side}));
  return wide;
}

}  // namespace

cv::Mat1f noise(cv::Size size, cv::Size2d blotch, Rng& rng) {
  cv::Mat1f coarse(2 + static_cast<int>(size.height / blotch.height),
                   2 + static_cast<int>(size.width / blotch.width));
  cv::RNG(rng.next()).fill(coarse, cv::RNG::UNIFORM, -1, 1);
  cv::Mat1f smooth;
  cv::resize(coarse, smooth, size);
  return smooth;
}

Stencil::Stencil(const Canvas& canvas, const Area& area, const Ink& ink)
    : ink_(ink),
      place_(cv::Rect(grown(area,
                            4 + ink.glow + 2 * ink.shadow + ink.outline + ink.depth + ink.hollow)) &
             cv::Rect({}, canvas.size())) {
  if (place_.empty()) place_ = {0, 0, 1, 1};
  target_ = canvas(place_);
  mask_ = cv::Mat1b::zeros(place_.size());
}

std::vector<cv::Point> Stencil::fixed_point(const Path& path) const {
  // OpenCV puts whole coordinates at the pixels' centres; here they lie at their corners.
  const Point origin = Point(place_.tl()) + Point{0.5, 0.5};
  std::vector<cv::Point> points;
  for (const Point& point : path) points.emplace_back((point - origin) * (1 << fraction_bits));
  return points;
}

Stencil& Stencil::fill(const Path& outline) {
  cv::fillConvexPoly(mask_, fixed_point(outline), 255, cv::LINE_AA, fraction_bits);
  return *this;
}

Stencil& Stencil::erase(const Path& outline) {
  cv::fillConvexPoly(mask_, fixed_point(outline), 0, cv::LINE_AA, fraction_bits);
  return *this;
}

Stencil& Stencil::stroke(const Path& path, double width) {
  const std::vector<cv::Point> points = fixed_point(path);
  for (std::size_t at = 1; at < points.size(); ++at) {
    const double from_belly =
        std::abs(static_cast<double>(at) / static_cast<double>(points.size()) - 0.4) / 0.6;
    const double here = width * (1 - ink_.taper * from_belly);
    // Smoothing adds about a pixel to a stroke, and one that is thinner than that looks paler.
    cv::line(mask_, points[at - 1], points[at], 255 * std::clamp(here, 0.4, 1.0),
             std::max(1, cvRound(here - 1)), cv::LINE_AA, fraction_bits);
  }
  return *this;
}

Stencil& Stencil::write(const std::string& text, const Area& area, int font, double weight) {
  const cv::Size2d unit = cv::getTextSize(text, font, 1, 1, nullptr);
  const double scale = std::min(area.width / unit.width, area.height / unit.height);
  const Point start =
      centre_of(area) - Point(place_.tl()) + Point{-unit.width, unit.height * 0.9} * scale / 2;
  cv::putText(mask_, text, start, font, scale, 255,
              std::max(1, cvRound(weight * scale * unit.height - 0.5)), cv::LINE_AA);
  return *this;
}

void Stencil::lay(const cv::Mat1b& mask, const Colour& colour, double opacity, double sheen) {
  const int strength = cvRound(opacity * 257);
  for (int y = 0; y < mask.rows; ++y) {
    const Colour lit = blend(colour, Colour::all(255), sheen * (mask.rows - y) / mask.rows);
    const cv::Vec3i tone{cvRound(lit[0]), cvRound(lit[1]), cvRound(lit[2])};
    const std::uint8_t* cover = mask[y];
    cv::Vec3b* pixels = target_[y];
    for (int x = 0; x < mask.cols; ++x) {
      if (cover[x] == 0) continue;
      for (int channel = 0; channel < 3; ++channel) {
        std::uint8_t& value = pixels[x].val[channel];
        const int change = (tone.val[channel] - value) * cover[x] * strength;
        value = static_cast<std::uint8_t>(value + ((change + 0x8000) >> 16));
      }
    }
  }
}

void Stencil::paint() {
  if (ink_.hollow > 0) mask_ = widened(mask_, ink_.hollow) - mask_;
  if (ink_.grain > 0) {
    Rng rng(static_cast<std::uint64_t>(place_.x), static_cast<std::uint64_t>(place_.y));
    const cv::Mat1f patches = noise(mask_.size(), {1.5, 1.5}, rng) * ink_.grain;
    cv::multiply(mask_, patches + (1 - ink_.grain / 2), mask_, 1, CV_8U);
  }
  if (ink_.shadow > 0) lay(shifted(softened(mask_, ink_.shadow), cvCeil(ink_.shadow)), {}, 0.4);
  if (ink_.glow > 0) lay(cv::Mat1b(softened(mask_, ink_.glow) * 2), ink_.colour, 0.6);
  if (ink_.outline > 0) lay(widened(mask_, ink_.outline), ink_.outline_colour, 1);
  if (ink_.depth > 0) lay(shifted(mask_, cvCeil(ink_.depth)), ink_.colour * 0.55, 1);
  lay(mask_, ink_.colour, ink_.opacity, ink_.sheen);
}

void paint_box(const Canvas& canvas, const Area& area, double rounding, const Ink& ink) {
  Stencil(canvas, area, ink).fill(rounded_box(grown(area, -0.4), rounding)).paint();
}

void paint_frame(const Canvas& canvas, const Area& area, double rounding, double width,
                 const Ink& ink) {
  Stencil(canvas, grown(area, width), ink).stroke(rounded_box(area, rounding), width).paint();
}

void paint_stroke(const Canvas& canvas, const Path& path, double width, const Ink& ink) {
  const std::vector<cv::Point2f> points(path.begin(), path.end());
  Stencil(canvas, grown(cv::boundingRect(points), width), ink).stroke(path, width).paint();
}

}  // namespace oxo::screens
