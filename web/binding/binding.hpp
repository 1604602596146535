#pragma once

// The page's questions to the engine, and their answers, as JSON. src/engine/protocol.ts has the
// shapes. Every question names a game by its `record`.

#include <cstddef>
#include <functional>
#include <optional>
#include <oxo/solver.hpp>
#include <vector>

#include "match/json.hpp"
#include "match/match.hpp"

namespace oxo::web {

using match::Json;

/// Hears how a long search is going.
using Reporter = std::function<void(const Json&)>;

/// The answer, or `{"error": message}`.
Json answer(const Json& question, const Reporter& report);

/// Gives the solver an opening book. The answer is empty, or an error.
Json load_book(std::vector<std::byte> bytes);

// The parts of `answer`, each in the file of its name.
Result<match::Match> read_match(const Json& record);
Result<Json> game_answer(match::Match match, const Json& question);
Result<Json> tree_answer(const Position& position, const Json& question);

/// A board's rows from the top, with what a press on each cell would play.
Json board_json(const Position& position);

}  // namespace oxo::web
