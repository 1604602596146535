#pragma once

#include <cstdint>
#include <functional>
#include <oxo/internal/searcher.hpp>
#include <string>
#include <vector>

#include "cli/io/line_reader.hpp"

namespace oxo::cli {

struct BatchLine {
  std::string text;
  std::int64_t number;

  /// Returns once all earlier answers are out, so that this line may print for itself.
  std::function<void()> wait_for_earlier_lines = [] {};
};

/// The line to print, or an empty one for none.
using LineAnswer = std::function<std::string(search::Searcher&, const BatchLine&)>;

/// Answers as many lines at a time as there are `searchers`, and prints each answer as soon as
/// those before it are out.
void answer_in_order(LineReader& reader, std::vector<search::Searcher>& searchers,
                     const LineAnswer& answer);

}  // namespace oxo::cli
