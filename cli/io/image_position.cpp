#include "cli/io/image_position.hpp"

namespace oxo::cli {

std::vector<int> pixels_in(std::string_view text) {
  const std::string plain = normalized(text);
  std::vector<int> numbers;
  for (const std::string_view word : words(plain, ",; \t()[]")) {
    const auto number = parse_number(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

Option corners_option(Corners& corners) {
  const auto parse = [](std::string_view given) -> Result<Corners> {
    if (Corners numbers = pixels_in(given); numbers.size() == 8) return numbers;
    return fail(
        fmt::format("{} is not four corners; give X,Y of each in whole pixels, as in "
                    "40,60,900,80,950,700,20,720",
                    quote(given)));
  };
  return parsed("--corners", "X,Y,...",
                "The four corners of --game's cells in the picture, in pixels; skips the search",
                corners, parse);
}

}  // namespace oxo::cli
