#pragma once

#include <functional>
#include <optional>
#include <oxo/solver.hpp>
#include <string>
#include <vector>

#include "cli/io/image_position.hpp"
#include "cli/options/batch.hpp"
#include "cli/options/options.hpp"

namespace oxo::cli {

/// What `move`, `solve` and `analyze` share: a question about a position from the command line, a
/// screenshot or each line of a batch.
struct Query {
  PositionOptions given;
  std::optional<std::string> image;
  Corners corners;
  bool batch = false;
  bool fresh = false;
  bool json = false;
  SearchOptions search;

  /// On a terminal, draw the position before the search, so that a misread one is seen at once.
  bool shows_board = false;

  /// An answer in a batch depends on how many came before it.
  bool counts_lines = false;

  /// The text to print for a position: in a batch, one line.
  using Answer = std::function<Result<std::string>(Solver&, const Position&)>;

  /// The same for a line of a batch that is a job from `oxo split`.
  using JobAnswer = std::function<Result<std::string>(Solver&, const BatchLine&)>;

  std::vector<Option> options();
  Status run(const Answer& answer, const JobAnswer& answer_job = {}) const;

 private:
  Status run_batch(const Answer& answer, const JobAnswer& answer_job) const;
};

}  // namespace oxo::cli
