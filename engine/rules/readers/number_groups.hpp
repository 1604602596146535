#pragma once

// The words of a list of moves, and the check that its plain numbers are really moves.

#include <oxo/record.hpp>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace oxo::readers {

struct Token {
  std::string_view word;
  std::string_view gap;  ///< The punctuation after it.

  bool is_number() const { return has_only(word, digits); }
};

/// How the punctuation groups a list of numbers.
enum class Grouping : std::uint8_t {
  none,       ///< `4 4 5`
  pairs,      ///< `7,7 8,8`
  larger,     ///< `8,10,120 11,4,31`: all of one size
  irregular,  ///< Such as a list that was broken into lines.
};

Grouping grouping_of(const std::vector<Token>& numbers);

/// Refuses numbers whose grouping shows that some are coordinates, times or move numbers. Pairs
/// fail with needs_xy if they `read_as_xy`, and nothing speaks against that.
Result<void> require_plain_numbers(const std::vector<Token>& numbers, Game game, bool read_as_xy);

/// Refuses a list of cells' names with numbers among them that may be times or move numbers.
Result<void> require_plain_names(const std::vector<Token>& tokens, Game game);

}  // namespace oxo::readers
