#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "testkit/screens/photos/parts.hpp"

namespace oxo::screens {
namespace {

// Light varies slowly, so it is worked out at a fraction of the picture's size.
constexpr int light_step = 4;

cv::Mat1f soft_shape(cv::Size size, double extent, double softness, Rng& rng) {
  cv::Mat1f shape = cv::Mat1f::zeros(size);
  const cv::RotatedRect place(Point{rng.between(0, size.width), rng.between(0, size.height)},
                              cv::Size2d{extent * rng.scale(0.5, 3), extent * rng.scale(0.3, 1)},
                              static_cast<float>(rng.between(0, 180)));
  if (rng.chance(0.5)) {
    cv::ellipse(shape, place, 1, cv::FILLED);
  } else {
    std::array<cv::Point2f, 4> corners;
    place.points(corners.data());
    cv::fillConvexPoly(shape, std::vector<cv::Point>(corners.begin(), corners.end()), 1);
  }
  const int side = 2 + static_cast<int>(softness);
  for (int pass = 0; pass < 2; ++pass) cv::blur(shape, shape, {side, side});
  return shape;
}

void light_unevenly(Canvas& canvas, double pitch, Rng& rng) {
  const cv::Size size = canvas.size() / light_step;
  const double cell = pitch / light_step;
  cv::Mat1f light = noise(size, cv::Size2d(size) * 0.6, rng) * rng.between(0.02, 0.3) + 1;
  for (int left = rng.pick({0, 0, 1, 1, 2}); left > 0; --left) {
    const cv::Mat1f shadow =
        soft_shape(size, size.width * rng.scale(0.15, 0.8), cell * rng.scale(0.03, 0.9), rng);
    light = light.mul(1 - shadow * rng.between(0.1, 0.6));
  }
  cv::Mat1f glare = cv::Mat1f::zeros(size);
  for (int left = rng.pick({0, 0, 0, 1, 2, 4}); left > 0; --left) {
    const double extent = cell * rng.scale(0.15, 2.5);
    glare += soft_shape(size, extent, extent * rng.scale(0.03, 0.8), rng) *
             rng.scale(0.05, extent < cell * 0.6 ? 0.8 : 0.4);
  }
  cv::resize(light, light, canvas.size());
  cv::resize(glare, glare, canvas.size());
  const double warmth = rng.maybe(0.6, rng.between(-0.12, 0.25));
  const cv::Vec3f tint = cv::Vec3d{1 + warmth / 2, 1 + rng.within(0.04), 1 - warmth} *
                         (rng.chance(0.75) ? rng.between(0.65, 1.15) : rng.scale(0.35, 1.4));
  for (int y = 0; y < canvas.rows; ++y) {
    for (int x = 0; x < canvas.cols; ++x) {
      for (int channel = 0; channel < 3; ++channel) {
        std::uint8_t& value = canvas(y, x)[channel];
        const float lit = static_cast<float>(value) * light(y, x) * tint[channel];
        value = cv::saturate_cast<std::uint8_t>(lit + (255 - lit) * glare(y, x));
      }
    }
  }
}

void bend_tones(Canvas& canvas, Rng& rng) {
  const double gamma = std::exp(rng.within(0.35));
  const double black = rng.between(-20, 25);
  cv::Mat1b curve(1, 256);
  for (int tone = 0; tone < 256; ++tone) {
    curve(tone) =
        cv::saturate_cast<std::uint8_t>(black + (255 - black) * std::pow(tone / 255.0, gamma));
  }
  cv::LUT(canvas, curve, canvas);
}

}  // namespace

Point View::operator()(Point point) const {
  const cv::Vec3d seen = homography * cv::Vec3d{point.x, point.y, 1};
  return {seen[0] / seen[2], seen[1] / seen[2]};
}

Path View::operator()(Path path) const {
  for (Point& point : path) point = (*this)(point);
  return path;
}

View random_view(const Area& subject, cv::Size picture, double least_share, double shear,
                 Rng& rng) {
  const double boldness = rng.pick({0.2, 0.5, 1.0, 1.0});
  const double roll = rng.within(rng.pick({0.06, 0.2, 0.58}));
  const double yaw = rng.within(0.65 * boldness);
  const double nod = rng.within(0.75 * boldness);
  const double distance = std::max(subject.width, subject.height) * rng.scale(1.2, 4);
  const Point centre = centre_of(subject);
  const cv::Matx33d centred{1, 0, -centre.x, 0, 1, -centre.y, 0, 0, 1};
  const cv::Matx33d sheared = rng.chance(0.6) ? cv::Matx33d{1, shear, 0, 0, 1, 0, 0, 0, 1}
                                              : cv::Matx33d{1, 0, 0, shear / 2, 1, 0, 0, 0, 1};
  const cv::Matx33d leaning{std::cos(yaw),
                            0,
                            0,  //
                            std::sin(yaw) * std::sin(nod) / 2,
                            std::cos(nod),
                            0,
                            std::sin(yaw) / distance,
                            std::sin(nod) / distance,
                            1};
  const double turn = std::abs(shear) > 0.25 ? roll / 3 : roll;
  const cv::Matx33d turned{
      std::cos(turn), -std::sin(turn), 0, std::sin(turn), std::cos(turn), 0, 0, 0, 1};
  const View unscaled{turned * leaning * sheared * centred};

  Area bounds({}, cv::Size2d{1e-6, 1e-6});
  for (const Point corner : unscaled(rounded_box(subject, 0)))
    bounds |= area_around(corner, 1e-6, 1e-6);
  const double scale = std::min(picture.width / bounds.width, picture.height / bounds.height) *
                       rng.between(least_share, 1.02);
  const Point shift = Point{(picture.width - bounds.width * scale) * rng.between(0, 1),
                            (picture.height - bounds.height * scale) * rng.between(0, 1)} -
                      bounds.tl() * scale;
  return {cv::Matx33d{scale, 0, shift.x, 0, scale, shift.y, 0, 0, 1} * unscaled.homography,
          scale * std::sqrt(std::cos(yaw) * std::cos(nod))};
}

void expose(Canvas& canvas, double pitch, Rng& rng) {
  light_unevenly(canvas, pitch, rng);
  bend_tones(canvas, rng);
  if (rng.chance(0.6)) {
    const double blur = rng.scale(0.4, std::clamp(pitch / 22, 0.8, 2.2));
    cv::GaussianBlur(canvas, canvas, {7, 7}, blur, blur * rng.scale(0.6, 1.4));
  }
  if (rng.chance(0.15)) {  // A cheap camera has a cast, and its colours are pale or garish.
    const double saturation = rng.scale(0.5, 1.6);
    const cv::Matx33d mix =
        cv::Matx33d::eye() * saturation + cv::Matx33d::all((1 - saturation) / 3);
    const cv::Vec3d cast{1 + rng.within(0.22), 1 + rng.within(0.15), 1 + rng.within(0.22)};
    cv::transform(canvas, canvas, cv::Matx33d::diag(cast) * mix);
  }
}

void add_noise(Canvas& canvas, double reach, Rng& rng) {
  cv::Mat_<cv::Vec<std::int8_t, 3>> grain(canvas.size());
  cv::RNG(rng.next())
      .fill(grain, cv::RNG::UNIFORM, Colour::all(-cvRound(reach)), Colour::all(cvRound(reach) + 1));
  cv::add(canvas, grain, canvas, cv::noArray(), CV_8U);
}

}  // namespace oxo::screens
