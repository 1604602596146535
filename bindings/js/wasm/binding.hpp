#pragma once

// JavaScript's questions to the engine, and their answers, as JSON. ../src/protocol.ts has the
// shapes. A question names a game by its `record`, or comes with a position as somebody wrote it.

#include <cstddef>
#include <functional>
#include <oxo/solver.hpp>
#include <string_view>
#include <vector>

#include "coach/json.hpp"
#include "coach/match.hpp"

namespace oxo::js {

using coach::Json;

/// Hears how a long search is going.
using Reporter = std::function<void(const Json&)>;

/// The answer, or `{"error": message, "code": name}`. `text` is apart from the JSON because a saved
/// game need not be UTF-8.
Json answer(const Json& question, std::string_view text, const Reporter& report);

/// Gives the solver an opening book. The answer is empty, or an error.
Json load_book(std::vector<std::byte> bytes);

/// The same for the weights of five in a row.
Json load_weights(std::span<const std::byte> bytes);

// The parts of `answer`, each in the file of its name.
Result<Json> command_answer(const Json& question, std::string_view text, const Limits& limits);
Result<Json> read_answer(const Json& question, std::string_view text);
Result<Json> game_answer(coach::Match match, const Json& question);
Result<Json> search_answer(const coach::Match& match, const Json& question, const Limits& limits);
Result<Json> coach_answer(const coach::Match& match, const Json& question, const Limits& limits);
Result<Json> tree_answer(const Position& position, const Json& question);

// What they share.
template <class T>
std::optional<T> optional_field(const Json& question, const char* name) {
  const auto field = question.find(name);
  if (field == question.end() || field->is_null()) return std::nullopt;
  return field->get<T>();
}

Solver& solver_for(const Game& game);
Result<coach::Match> read_match(const Json& record);
Result<ReadOptions> read_options(const Json& question);
Json evaluation_json(const Position& position, Evaluation evaluation);
Json verdicts_json(const Position& position, std::span<const MoveEvaluation> moves);

/// A board's rows from the top, with what a press on each cell would play.
Json board_json(const Position& position);

/// The text that reads back as where `record` starts. An empty board is written out only if it
/// `was_given`, and no moves were.
std::string start_text(const Record& record, bool was_given);

}  // namespace oxo::js
