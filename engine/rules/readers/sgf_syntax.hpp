#pragma once

#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace oxo::readers {

/// `AB[aa][bb]` is two of these.
struct SgfProperty {
  std::string name;
  std::string_view value;
};

/// The text of each game in a file. Words between them are passed over, but not properties.
Result<std::vector<std::string_view>> sgf_games(std::string_view text);

/// The properties of a game's main line, in order.
Result<std::vector<SgfProperty>> sgf_main_line(std::string_view text);

}  // namespace oxo::readers
