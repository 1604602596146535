#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/io/path.hpp"
#include "cli/options/batch.hpp"
#include "cli/options/options.hpp"

namespace oxo::cli {

/// A question about a position or a game from the command line, a file, a picture, or each line of
/// a batch.
struct Query {
  PositionOptions given;
  std::optional<std::string> image;
  std::optional<std::string> corners;
  bool batch = false;
  bool fresh = false;
  bool json = false;
  SearchOptions search;

  /// On a terminal, draw the position before the search, so that a misread one is seen at once.
  bool shows_board = false;

  /// An answer in a batch depends on how many came before it.
  bool counts_lines = false;

  /// Answer for each game of a file that holds several.
  bool takes_each_game = false;

  /// The text to print: in a batch, one line.
  using Answer = std::function<Result<std::string>(search::Searcher&, const coach::Match&)>;

  /// The same for a line of a batch that is a job from `oxo split`.
  using JobAnswer = std::function<Result<std::string>(search::Searcher&, const BatchLine&)>;

  Options options();
  Status run(const Answer& answer, const JobAnswer& answer_job = {}) const;

 private:
  Status run_batch(const Answer& answer, const JobAnswer& answer_job) const;
  Status run_each_game(const Answer& answer) const;
};

/// The position for --image. An image with no board ends the command as a failure.
Result<Position> position_in_image(const Path& path, const std::optional<std::string>& corners,
                                   const ReadOptions& options);

/// What a command that runs one of the service's operations is made from.
template <class Request>
struct OperationQuery {
  Query query{.search = {.seconds = Request::usual_seconds}};
  Request request;

  Options options() {
    Options all = query.options();
    for (Option& option : request.options()) all.push_back(std::move(option));
    return all;
  }

  /// `as_text` takes an answer and its context. It is not called under --json.
  Query::Answer answering(auto as_text) const {
    return [this, as_text](search::Searcher& searcher, const coach::Match& match) {
      return service::with_context<Request>(
          searcher, match, query.search.limits(), [&](const service::Context& context) {
            return request.run(context).map([&](const auto& found) -> std::string {
              return query.json ? service::to_line(Request::json(found, context))
                                : as_text(found, context);
            });
          });
    };
  }
};

}  // namespace oxo::cli
