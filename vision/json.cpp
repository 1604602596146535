#include "vision/json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <oxo/notation.hpp>

#include "vision/turn.hpp"

namespace oxo::vision {
namespace {

using Json = nlohmann::ordered_json;

Json board_json(const Reading& reading) {
  const Box& box = reading.box;
  Json json{{"columns", reading.lattice.columns},
            {"rows", reading.lattice.rows},
            {"gravity", reading.gravity},
            {"board", to_string(reading)},
            {"box", {box.x, box.y, box.width, box.height}},
            {"confidence", std::floor(reading.confidence * 100) / 100}};
  for (const Point corner : reading.lattice.corners()) {
    json["corners"].push_back({std::lrint(corner.x), std::lrint(corner.y)});
  }
  for (const Side side : {Side::x, Side::o}) {
    if (const auto& rgb = reading.disc_colours[side == Side::x ? 0 : 1]) {
      const auto [red, green, blue] = *rgb;
      json["colours"][to_string(side)] = {
          {"name", colour_name(*rgb)},
          {"rgb", fmt::format("#{:02x}{:02x}{:02x}", red, green, blue)}};
    }
  }
  return json;
}

}  // namespace

Json reading_json(const Result<Reading>& reading) {
  if (!reading) return {{"found", false}, {"reason", reading.error().message}};
  Json json{{"found", reading->doubt.empty()}};
  if (reading->doubt.empty()) {
    json.update(board_json(*reading));
    return json;
  }
  json["reason"] = reading->doubt;
  json["doubtful"] = Json::array();
  for (const Cell cell : reading->doubtful) json["doubtful"].push_back(to_string(cell));
  json["guess"] = board_json(*reading);
  return json;
}

}  // namespace oxo::vision
