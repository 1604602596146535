#include "vision/imgproc/homography.hpp"

#include <algorithm>
#include <cmath>

namespace oxo::vision {
namespace {

double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// The weighted mean of one end of the matches, as a corner, and their spread about it.
Area spread_of(std::span<const Match> matches, Point Match::* end) {
  double total = 0;
  Point mean;
  for (const Match& match : matches) {
    total += match.weight;
    mean = mean + match.*end * match.weight;
  }
  mean = mean * (1 / total);
  Point variance;
  for (const Match& match : matches) {
    const Point offset = match.*end - mean;
    variance = variance + Point{offset.x * offset.x, offset.y * offset.y} * (match.weight / total);
  }
  return {mean.x, mean.y, std::sqrt(variance.x), std::sqrt(variance.y)};
}

constexpr int unknowns = 8;
using Equation = std::array<double, unknowns + 1>;

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
Homography solved(std::array<Equation, unknowns> equations) {
  for (int pivot = 0; pivot < unknowns; ++pivot) {
    for (int row = 0; row < unknowns; ++row) {
      if (row == pivot) continue;
      const double factor = equations[row][pivot] / equations[pivot][pivot];
      for (int at = 0; at <= unknowns; ++at) equations[row][at] -= factor * equations[pivot][at];
    }
  }
  Homography solution;
  for (int at = 0; at < unknowns; ++at) {
    solution.matrix[at] = equations[at].back() / equations[at][at];
  }
  return solution;
}

}  // namespace

Quad corners_of(const Area& area) {
  const Point end = area.bottom_right();
  return {area.top_left(), Point{end.x, area.y}, end, Point{area.x, end.y}};
}

Area bounds_of(const Quad& quad) {
  const auto [left, right] = std::ranges::minmax(quad, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(quad, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

bool is_convex(const Quad& quad) {
  return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int at) {
    return cross(quad[(at + 1) % 4] - quad[at], quad[(at + 2) % 4] - quad[at]) > 0;
  });
}

Point Homography::operator()(Point point) const {
  const auto row = [&](int first) {
    return matrix[first] * point.x + matrix[first + 1] * point.y + matrix[first + 2];
  };
  return Point{row(0), row(3)} * (1 / row(6));
}

Quad Homography::operator()(const Area& area) const {
  Quad quad = corners_of(area);
  for (Point& corner : quad) corner = (*this)(corner);
  return quad;
}

// The adjugate: a homography's scale does not matter.
Homography Homography::inverse() const {
  const auto at = [&](int row, int column) { return matrix[row % 3 * 3 + column % 3]; };
  Homography adjugate;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      adjugate.matrix[column * 3 + row] = at(row + 1, column + 1) * at(row + 2, column + 2) -
                                          at(row + 1, column + 2) * at(row + 2, column + 1);
    }
  }
  return adjugate;
}

bool Homography::is_upright() const {
  return matrix[1] == 0 && matrix[3] == 0 && matrix[6] == 0 && matrix[7] == 0;
}

double Homography::scale() const {
  const Quad quad = (*this)(unit_square);
  return std::sqrt(std::abs(cross(quad[2] - quad[0], quad[3] - quad[1])) / 2);
}

Homography operator*(const Homography& a, const Homography& b) {
  Homography product{{}};
  for (int at = 0; at < 9; ++at) {
    for (int term = 0; term < 3; ++term) {
      product.matrix[at] += a.matrix[at / 3 * 3 + term] * b.matrix[term * 3 + at % 3];
    }
  }
  return product;
}

Homography onto(const Area& area) {
  return {{area.width, 0, area.x, 0, area.height, area.y, 0, 0, 1}};
}

// The direct linear transform, on coordinates that are centred and about 1 in size.
Homography fit_homography(std::span<const Match> matches, double stiffness) {
  const Homography from_plane = onto(spread_of(matches, &Match::from)).inverse();
  const Homography to_pixels = onto(spread_of(matches, &Match::to));
  const Homography from_pixels = to_pixels.inverse();
  std::array<Equation, unknowns> normal{};
  for (const Match& match : matches) {
    const auto [x, y] = from_plane(match.from);
    const auto [u, v] = from_pixels(match.to);
    for (const Equation& equation : {Equation{x, y, 1, 0, 0, 0, -u * x, -u * y, u},
                                     Equation{0, 0, 0, x, y, 1, -v * x, -v * y, v}}) {
      for (int row = 0; row < unknowns; ++row) {
        for (int at = 0; at <= unknowns; ++at) {
          normal[row][at] += match.weight * equation[row] * equation[at];
        }
      }
    }
    for (const int row : {6, 7}) normal[row][row] += 2 * stiffness * match.weight;
  }
  return to_pixels * solved(normal) * from_plane;
}

Homography fit_upright(std::span<const Match> matches) {
  return onto(spread_of(matches, &Match::to)) * onto(spread_of(matches, &Match::from)).inverse();
}

Homography between(const Area& area, const Quad& quad) {
  std::array<Match, 4> matches;
  for (int at = 0; at < 4; ++at) matches[at] = {corners_of(area)[at], quad[at]};
  return quad == corners_of(bounds_of(quad)) ? fit_upright(matches) : fit_homography(matches);
}

}  // namespace oxo::vision
