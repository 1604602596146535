#include <algorithm>
#include <numbers>

#include "testkit/screens/paint.hpp"

namespace oxo::screens {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

}  // namespace

Point centre_of(const Area& area) { return (area.tl() + area.br()) / 2; }

Area area_around(Point centre, double width, double height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

Area grown(const Area& area, double margin) {
  return area_around(centre_of(area), area.width + 2 * margin, area.height + 2 * margin);
}

Path arc(const Area& area, double from, double to) {
  const int steps = 2 + static_cast<int>(40 * std::abs(to - from));
  Path path;
  for (int step = 0; step <= steps; ++step) {
    const double angle = full_turn * (from + (to - from) * step / steps);
    path.push_back(centre_of(area) +
                   Point{area.width * std::cos(angle), area.height * std::sin(angle)} / 2);
  }
  return path;
}

Path rounded_box(const Area& area, double rounding) {
  const double diameter = 2 * rounding * std::min(area.width, area.height);
  const Area centres = grown(area, -diameter / 2);
  Path path;
  double turn = 0;
  for (const Point corner : {centres.br(), Point{centres.x, centres.br().y}, centres.tl(),
                             Point{centres.br().x, centres.y}}) {
    const Path bend = arc(area_around(corner, diameter, diameter), turn, turn + 0.25);
    path.insert(path.end(), bend.begin(), bend.end());
    turn += 0.25;
  }
  path.push_back(path.front());
  return path;
}

Path segment(Point from, Point to) {
  constexpr int steps = 16;
  Path path;
  for (int step = 0; step <= steps; ++step) path.push_back(from + (to - from) * step / steps);
  return path;
}

Path wobbled(Path path, double reach, Rng& rng) {
  for (const double waves : {0.4, 1.1, 2.7}) {
    const Point sway = Point{rng.within(reach), rng.within(reach)} / (0.7 + waves);
    double angle = rng.between(0, full_turn);
    for (Point& point : path) {
      point += sway * std::sin(angle);
      angle += full_turn * waves / static_cast<double>(path.size());
    }
  }
  return path;
}

}  // namespace oxo::screens
