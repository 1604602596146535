#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace oxo {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 19> look_alikes{{
    {"\uFEFF", ""}, {"\u00A0", " "}, {"×", "x"}, {"·", "."}, {"…", "..."}, {"–", "-"}, {"│", "|"},
    {"─", "-"},     {"┼", "+"},      {"┌", "+"}, {"┐", "+"}, {"└", "+"},   {"┘", "+"}, {"├", "+"},
    {"┤", "+"},     {"┬", "+"},      {"┴", "+"}, {"○", "o"}, {"✕", "x"},
}};

}  // namespace

std::string normalized(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char first = text.front();
    auto match = look_alikes.end();
    if (static_cast<unsigned char>(first) >= 0x80) {
      match = std::ranges::find_if(look_alikes,
                                   [&](const auto& pair) { return text.starts_with(pair.first); });
    }
    if (match != look_alikes.end()) {
      plain += match->second;
      text.remove_prefix(match->first.size());
    } else {
      plain += first >= 'A' && first <= 'Z' ? static_cast<char>(first - 'A' + 'a') : first;
      text.remove_prefix(1);
    }
  }
  return std::string(trimmed(plain));
}

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(whitespace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(whitespace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (true) {
    const auto end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  auto pieces = split(text, separators);
  std::erase_if(pieces, [](std::string_view piece) { return piece.empty(); });
  return pieces;
}

std::optional<int> parse_number(std::string_view text) {
  if (text.find_first_not_of(digits) != std::string_view::npos) return std::nullopt;
  int number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{}) {
    return std::nullopt;
  }
  return number;
}

std::string printable(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown;
  for (const char c : text.substr(0, longest)) {
    const bool is_plain = c >= ' ' && c <= '~';
    shown += is_plain ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
  }
  return text.size() > longest ? shown + "..." : shown;
}

std::string quote(std::string_view text) { return fmt::format("'{}'", printable(text)); }

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace oxo
