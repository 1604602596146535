#pragma once

// The engine's answers as JSON, the same for the command and the page.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <oxo/solver.hpp>
#include <span>
#include <string>

namespace oxo::coach {

using Json = nlohmann::ordered_json;

struct Effort {
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// `game`, `position`, `turn` and `result`.
Json position_json(const Position& position);

/// `move`, `value` and `plies`, with `score` under gravity and `rating` on 3×3.
Json move_json(const Position& position, const MoveEvaluation& move);

/// Gives `estimate` and `line` to those of a list of `move_json` that are unproved and have them.
void add_estimates(Json& moves, std::span<const Estimate> estimates);

Json line_json(std::span<const Move> line);
Json solution_json(const Position& position, Evaluation evaluation, Effort effort);
Json analysis_json(const Position& position, const Analysis& analysis,
                   std::span<const Estimate> estimates, Effort effort);
Json choice_json(const Choice& choice);

/// `json` on one line. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& json);

}  // namespace oxo::coach
