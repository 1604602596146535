#pragma once

// Small pieces of reading and wording that the parsers and messages share.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oxo {

/// The longest position or line of input that oxo reads.
inline constexpr std::size_t max_text_bytes = std::size_t{64} << 10;

inline constexpr std::string_view whitespace = " \t\r\n";
inline constexpr std::string_view digits = "0123456789";
inline constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

/// `text` in lower case, without invisible marks, and with ASCII for the look-alikes that editors
/// and web pages put in: no-break spaces, curly quotes, multiplication signs, box drawing.
std::string folded(std::string_view text);

/// The same, trimmed.
std::string normalized(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view characters = whitespace);
std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);

constexpr bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}
constexpr bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

/// Whether `word` is one of those that `list` has between spaces.
bool has_word(std::string_view list, std::string_view word);

/// The UTF-8 character that `text` begins with, or else its first byte.
std::string_view first_character(std::string_view text);
std::vector<std::string_view> characters(std::string_view text);
bool is_utf8(std::string_view text);

/// The pieces between any of the `separators`, empty ones too.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The same, without the empty pieces.
std::vector<std::string_view> words(std::string_view text, std::string_view separators);

/// The value of a string of decimal digits, if it is one and fits.
std::optional<int> parse_number(std::string_view text);

/// `-1` for `-1.` and `-1.00`. Anything but a whole number stays as it is.
std::string_view without_fraction(std::string_view number);

/// A user's text, made safe for a one-line message: shortened, and with control characters escaped.
std::string printable(std::string_view text);

/// The same, in quotes.
std::string quote(std::string_view text);

/// The words of `text` in lines of at most `width` bytes, but for a longer word.
std::vector<std::string> wrapped(std::string_view text, int width);

/// "1 cell", "2 cells".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace oxo
