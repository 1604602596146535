#pragma once

#include <algorithm>
#include <cmath>

namespace oxo::vision {

/// A place, a shift or an extent, in pixels. Whole numbers lie at the pixels' corners.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
  bool operator==(const Point&) const = default;
};

inline double length_of(Point shift) { return std::sqrt(shift.x * shift.x + shift.y * shift.y); }

struct Size {
  int width = 0;
  int height = 0;

  int area() const { return width * height; }
  bool operator==(const Size&) const = default;
};

/// A rectangle that may begin and end within pixels.
struct Area {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  Point top_left() const { return {x, y}; }
  Point bottom_right() const { return {x + width, y + height}; }
  Point extent() const { return {width, height}; }
  double area() const { return width * height; }
  bool contains(Point point) const {
    return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
  }

  friend Area operator*(const Area& a, double scale) {
    return {a.x * scale, a.y * scale, a.width * scale, a.height * scale};
  }
};

inline constexpr Area unit_square{0, 0, 1, 1};

inline Area area_of(Size size) { return {0, 0, 1.0 * size.width, 1.0 * size.height}; }

inline Point centre_of(const Area& area) { return (area.top_left() + area.bottom_right()) * 0.5; }

inline Area area_around(Point centre, Point extent) {
  return {centre.x - extent.x / 2, centre.y - extent.y / 2, extent.x, extent.y};
}

/// `area` with its sides multiplied by `scale`, about its centre.
inline Area zoomed(const Area& area, double scale) {
  return area_around(centre_of(area), area.extent() * scale);
}

inline Area intersection(const Area& a, const Area& b) {
  const Point start{std::max(a.x, b.x), std::max(a.y, b.y)};
  return {start.x, start.y,
          std::max(0.0, std::min(a.bottom_right().x, b.bottom_right().x) - start.x),
          std::max(0.0, std::min(a.bottom_right().y, b.bottom_right().y) - start.y)};
}

/// From the top left of `first` to the bottom right of `last`.
inline Area spanning(const Area& first, const Area& last) {
  const Point extent = last.bottom_right() - first.top_left();
  return {first.x, first.y, extent.x, extent.y};
}

}  // namespace oxo::vision
