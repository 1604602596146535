#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace oxo {
namespace {

struct LookAlikes {
  std::string_view characters;
  std::string_view plain;
};

constexpr auto look_alikes = std::to_array<LookAlikes>({
    {"\uFEFF\u200B\u200E\u200F\u2060\uFE0E\uFE0F\u20E3", ""},
    {"\u00A0\u2009\u202F\u3000", " "},
    {"×✕✗хХＸｘ", "x"},
    {"○◯оОＯｏ", "o"},
    {"·•・。", "."},
    {"…", "..."},
    {"–—−─━", "-"},
    {"═", "="},
    {"│┃║｜", "|"},
    {"┼┌┐└┘├┤┬┴╔╗╚╝╠╣╦╩╬╭╮╰╯┏┓┗┛┣┫┳┻╋", "+"},
    {"“”„", "\""},
    {"‘’", "'"},
    {"，、", ","},
    {"；", ";"},
    {"→", "->"},
});

unsigned byte_at(std::string_view text, std::size_t index) {
  return static_cast<unsigned char>(text[index]);
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

bool is_stray_byte(std::string_view character) {
  return character.size() == 1 && byte_at(character, 0) >= 0x80;
}

// Control characters, and those that break a line or turn its direction.
bool is_unprintable(std::string_view character) {
  const auto is_within = [&](std::string_view first, std::string_view last) {
    return first <= character && character <= last;
  };
  return character < " " || is_stray_byte(character) || is_within("\x7f", "\xc2\x9f") ||
         is_within("\xe2\x80\xa8", "\xe2\x80\xae") || is_within("\xe2\x81\xa6", "\xe2\x81\xa9");
}

}  // namespace

std::string_view first_character(std::string_view text) {
  if (text.empty() || byte_at(text, 0) < 0xc2 || byte_at(text, 0) > 0xf4) return text.substr(0, 1);
  const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
  for (std::size_t i = 1; i < size; ++i) {
    if (i == text.size() || (byte_at(text, i) & 0xc0) != 0x80) return text.substr(0, 1);
  }
  return text.substr(0, size);
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> all;
  while (!text.empty()) text.remove_prefix(all.emplace_back(first_character(text)).size());
  return all;
}

bool is_utf8(std::string_view text) {
  return is_ascii(text) || std::ranges::none_of(characters(text), is_stray_byte);
}

std::string folded(std::string_view text) {
  std::string plain(text);
  for (char& c : plain) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (is_ascii(plain)) return plain;

  std::string result;
  for (const std::string_view character : characters(plain)) {
    const auto match = std::ranges::find_if(look_alikes, [&](const LookAlikes& group) {
      return character.size() > 1 && has(group.characters, character);
    });
    result += match == look_alikes.end() ? character : match->plain;
  }
  return result;
}

std::string normalized(std::string_view text) { return std::string(trimmed(folded(text))); }

std::string_view trimmed(std::string_view text, std::string_view characters) {
  const auto first = text.find_first_not_of(characters);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(characters) - first + 1);
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement) {
  std::string result;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
    result.append(text.substr(0, at)).append(replacement);
    text.remove_prefix(at + part.size());
  }
  return result.append(text);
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

bool has_word(std::string_view list, std::string_view word) {
  for (auto at = list.find(word); !word.empty() && at < list.size(); at = list.find(word, at + 1)) {
    const std::size_t end = std::min(list.find(' ', at), list.size());
    if ((at == 0 || list[at - 1] == ' ') && end == at + word.size()) return true;
  }
  return false;
}

std::optional<int> parse_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || text[0] == '-')
    return std::nullopt;
  return number;
}

std::string_view without_fraction(std::string_view number) {
  const std::string_view whole = number.substr(0, number.find('.'));
  const std::string_view size = whole.substr(std::size_t{whole.starts_with('-')});
  if (!parse_number(size) ||
      !has_only(number.substr(std::min(whole.size() + 1, number.size())), "0"))
    return number;
  return size == "0" ? size : whole;
}

std::string printable(std::string_view text) {
  constexpr int longest = 40;
  std::string shown;
  for (int count = 0; count < longest && !text.empty(); ++count) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    for (std::size_t i = 0; i < character.size(); ++i) {
      shown += is_unprintable(character) ? fmt::format("\\x{:02x}", byte_at(character, i))
                                         : std::string(1, character[i]);
    }
  }
  return text.empty() ? shown : shown + "...";
}

std::string quote(std::string_view text) { return fmt::format("'{}'", printable(text)); }

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  for (const std::string_view word : words(text, " ")) {
    if (lines.empty() || std::ssize(lines.back()) + std::ssize(word) >= width) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace oxo
