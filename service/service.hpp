#pragma once

// Every operation by its name, from a question in JSON to an answer in JSON:
//
//   {"ask": "move", "game": "connect4", "level": 3, "seconds": 1}
//
// The keys are the options' names, in any of the spellings `alpha-beta`, `alpha_beta` and
// `alphaBeta`. A null leaves an option out, but for `seconds` it is no limit.

#include <functional>
#include <oxo/record.hpp>

#include "service/operation.hpp"

namespace oxo::service {

/// What a front end brings to each question.
struct Caller {
  std::function<search::Searcher&(const Game&)> searcher_for;
  Limits limits;  ///< A question's `seconds` and `nodes` replace these.
  Wording wording = Wording::none;
};

/// About the position or game in `text`, which is apart from the JSON because it need not be UTF-8.
Result<Json> answer(const Json& question, std::string_view text, const Caller& caller);

/// About a game that has been read already.
Result<Json> answer(const Json& question, const coach::Match& match, const Caller& caller);

/// Refuses text that is not a JSON object, or is too long or too deep to be a question.
Result<Json> parse_question(std::string_view text);

/// Sets those of `options` that `question` has.
Result<void> set_options(const Json& question, const Options& options);

/// The same, but any other key is refused.
Result<void> set_only_options(const Json& question, const Options& options);

}  // namespace oxo::service
