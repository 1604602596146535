#pragma once

// JavaScript's questions to the engine, and their answers, as JSON. ../src/protocol.ts has the
// shapes. The service answers all but those that only draw one of the page's views.

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "service/service.hpp"

namespace oxo::js {

using service::Json;

/// Receives a long search's progress.
using Reporter = std::function<void(const Json&)>;

/// The answer, or service::error_json. A question of the page's names a game by its `record`, and
/// one of the package's comes with a position in `text`.
Json answer(std::string_view question, std::string_view text, const Reporter& report);

/// Gives the solver an opening book. The answer is empty, or an error.
Json load_book(std::vector<std::byte> bytes);

/// The same for the weights of a learned evaluation.
Json load_weights(std::span<const std::byte> bytes);

// The page's views, each in the file of its name.
Result<Json> read_view(const Json& question, std::string_view text);
Result<Json> game_view(coach::Match match, const Json& question);
Result<Json> timeline_view(const coach::Match& match, const Json& question);
Result<Json> tree_view(const Position& position, const Json& question);

/// Moves that lead from the empty board to an unfinished `position`, and who began; or nothing.
Json order_view(const Position& position);

// What they share.
search::Searcher& searcher_for(const Game& game);
Result<coach::Match> read_match(const Json& record);

/// A board's rows from the top, with what a press on each cell would play.
Json board_json(const Position& position);

/// The text that reads back as where `record` starts. An empty board is written out only if it
/// `was_given`, and no moves were.
std::string start_text(const Record& record, bool was_given);

}  // namespace oxo::js
