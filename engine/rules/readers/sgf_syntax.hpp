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

/// The properties of the first game's main line, in order.
Result<std::vector<SgfProperty>> sgf_main_line(std::string_view text);

}  // namespace oxo::readers
