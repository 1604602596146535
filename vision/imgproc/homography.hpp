#pragma once

#include <array>
#include <span>

#include "vision/imgproc/geometry.hpp"

namespace oxo::vision {

/// Four corners, clockwise from the top left.
using Quad = std::array<Point, 4>;

Quad corners_of(const Area& area);
Area bounds_of(const Quad& quad);

/// Whether it is convex and does run clockwise, as every view of a rectangle from the front does.
bool is_convex(const Quad& quad);

/// How a plane looks through a camera: a 3x3 matrix on homogeneous coordinates, row by row.
struct Homography {
  std::array<double, 9> matrix{1, 0, 0, 0, 1, 0, 0, 0, 1};

  Point operator()(Point point) const;
  Quad operator()(const Area& area) const;
  Homography inverse() const;

  /// Whether it only shifts and stretches, as in a screenshot.
  bool is_upright() const;

  /// The square root of the area that the unit square takes.
  double scale() const;

  /// First `b`, then `a`.
  friend Homography operator*(const Homography& a, const Homography& b);
};

/// Takes the unit square to `area`.
Homography onto(const Area& area);

/// A point of the plane, and where it is seen.
struct Match {
  Point from;
  Point to;
  double weight = 1;
};

/// The least-squares fit to four or more matches. `stiffness` holds the perspective back, which a
/// few rough matches would exaggerate; at 1 it is about halved.
Homography fit_homography(std::span<const Match> matches, double stiffness = 0);

/// The least-squares fit that is upright.
Homography fit_upright(std::span<const Match> matches);

/// Takes the corners of `area` to those of `quad`.
Homography between(const Area& area, const Quad& quad);

}  // namespace oxo::vision
