#include "service/option.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace oxo::service {

Option flag(std::string name, std::string help, bool& target) {
  return parsed(std::move(name), "", std::move(help), target,
                [](std::string_view) { return Result<bool>(true); });
}

// Apple's library has no from_chars for a double.
bool read_number(std::string_view text, double& value) {
  const std::string terminated(text);
  char* end = nullptr;
  value = std::strtod(terminated.c_str(), &end);
  return !text.empty() && end == terminated.c_str() + text.size();
}

Option choice(std::string name, const std::string& choices, std::string help, std::string& target) {
  const auto parse = [choices](std::string_view given) -> Result<std::string> {
    const auto allowed = split(choices, "|");
    std::string word = normalized(given);
    if (std::ranges::find(allowed, word) != allowed.end()) return word;
    return fail(
        fmt::format("{} will not do; give one of {}", quote(given), fmt::join(allowed, ", ")));
  };
  return parsed(std::move(name), choices, std::move(help), target, parse);
}

Option argument(std::string name, std::string help, std::string& target) {
  Option option = text(std::move(name), "", std::move(help), target);
  option.required = true;
  return option;
}

}  // namespace oxo::service
