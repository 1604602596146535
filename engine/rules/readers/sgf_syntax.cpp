#include "engine/rules/readers/sgf_syntax.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace oxo::readers {
namespace {

constexpr int max_variations = 10'000;
constexpr std::size_t max_properties = 100'000;
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Whether `rest` could follow a value: brackets and semicolons, and then a property or the end.
bool goes_on_as_sgf(std::string_view rest) {
  const auto word = rest.find_first_not_of("(); \t\r\n");
  if (word == std::string_view::npos) return true;
  const auto after = rest.find_first_not_of(capitals, word);
  return after != std::string_view::npos && rest[after] == '[';
}

// The `]` that ends the value at the front of `rest`. In Shift JIS, GBK and Big5 a character's
// second byte may look like `]` or like the backslash that escapes one, so there what follows
// decides.
std::size_t end_of_value(std::string_view rest) {
  for (std::size_t i = 1; i < rest.size(); ++i) {
    const bool may_be_second_byte = static_cast<unsigned char>(rest[i - 1]) >= 0x80;
    if (rest[i] == ']' && (!may_be_second_byte || goes_on_as_sgf(rest.substr(i + 1, 256))))
      return i;
    if (rest[i] != '\\') continue;
    ++i;
    if (may_be_second_byte && rest.substr(i).starts_with(']') &&
        goes_on_as_sgf(rest.substr(i + 1, 256)))
      return i;
  }
  return std::string_view::npos;
}

}  // namespace

Result<std::vector<std::string_view>> sgf_games(std::string_view text) {
  std::vector<std::string_view> games;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '[' && depth == 0) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("the SGF file has a property outside any game, at byte {}", i));
    }
    if (text[i] == '[') i += std::min(end_of_value(text.substr(i)), text.size());
    if (i >= text.size()) break;
    const bool opens =
        text[i] == '(' && (depth > 0 || trimmed(text.substr(i + 1, 64)).starts_with(';'));
    if (opens && depth++ == 0) start = i;
    if (text[i] != ')' || depth == 0) continue;
    if (--depth == 0) games.push_back(text.substr(start, i + 1 - start));
  }
  if (depth > 0 || games.empty())
    games.push_back(text.substr(start));  // Its reader says what is missing.
  return games;
}

// The main line takes the first branch at every fork, so it ends at the first closing bracket.
Result<std::vector<SgfProperty>> sgf_main_line(std::string_view text) {
  std::vector<SgfProperty> properties;
  std::string name;
  bool name_is_whole = false;
  int forks = -1;  // The first bracket opens the game.
  for (std::size_t i = text.find('('); i < text.size(); ++i) {
    const char c = text[i];
    if (c == ')') return properties;
    if (c == '[') {
      const std::size_t length = end_of_value(text.substr(i));
      if (length == std::string_view::npos) break;
      properties.push_back({name, trimmed(text.substr(i + 1, length - 1))});
      name_is_whole = true;
      i += length;
    } else if (c >= 'A' && c <= 'Z') {
      if (std::exchange(name_is_whole, false)) name.clear();
      if (name.size() < 8) name += c;
    } else if (c == '(') {
      ++forks;
    } else if (!has_any({&c, 1}, "; \t\r\n") &&
               (c < 'a' || c > 'z')) {  // Old files write AddBlack.
      return fail(ErrorCode::bad_notation, fmt::format("the SGF file has a stray {} at byte {}",
                                                       quote(first_character(text.substr(i))), i));
    }
    if (forks > max_variations || properties.size() > max_properties) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("the SGF file's main line has over {} forks or {} properties",
                              max_variations, max_properties));
    }
  }
  return fail(ErrorCode::bad_notation, "the SGF file is cut short; give it up to its last bracket");
}

}  // namespace oxo::readers
