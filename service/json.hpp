#pragma once

// The pieces of JSON that several answers share.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <oxo/solver.hpp>
#include <span>
#include <string>

#include "coach/reason.hpp"

namespace oxo::service {

using Json = nlohmann::ordered_json;

/// Whether an answer also has its values in words, for the page to show.
enum class Wording : std::uint8_t { none, sentences };

struct Effort {
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// `game`, `position` and `turn`.
Json board_json(const Position& position);

/// The same, and `result`.
Json position_json(const Position& position);

/// Those, with `value`, `plies`, `nodes` and `seconds`, and `score` under gravity.
Json solution_json(const Position& position, Evaluation evaluation, Effort effort,
                   Wording wording = Wording::none);

/// `move`, `value` and `plies`, with `score` under gravity and `rating` on 3×3.
Json move_json(const Position& position, const MoveEvaluation& move, Wording wording);

/// A list of those. An unproved move with an estimate also has `estimate` and `line`.
Json moves_json(const Position& position, std::span<const MoveEvaluation> moves,
                std::span<const Estimate> estimates, Wording wording);

/// `reason`, `kind`, `line`, `shown`, `cells` and `rows`, and for a strategy `owner` and `pairs`.
Json reason_json(const coach::Reason& reason);

Json cells_json(std::span<const Cell> cells);

/// `json` on one line. Bytes that are not UTF-8 become U+FFFD.
std::string to_line(const Json& json);

}  // namespace oxo::service
