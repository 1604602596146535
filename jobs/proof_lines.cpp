#include "jobs/proof_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace oxo::jobs {
namespace {

constexpr std::string_view piece_opening = R"({"oxo_proof":1,"piece":)";
constexpr std::string_view piece_middle = R"(,"bytes":")";
constexpr std::string_view piece_ending = R"("})";

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto sextets = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t i = 0; i < alphabet.size(); ++i) table[alphabet[i]] = i;
  return table;
}();

std::string to_base64(std::span<const std::byte> bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const std::byte byte : bytes) {
    bits = bits << 8 | std::to_integer<unsigned>(byte);
    for (count += 8; count >= 6; count -= 6) text += alphabet[bits >> (count - 6) & 63];
  }
  if (count > 0) text += alphabet[bits << (6 - count) & 63];
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

}  // namespace

std::optional<Piece> Piece::parse(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with(piece_opening) || !line.ends_with(piece_ending)) return {};
  line.remove_prefix(piece_opening.size());
  line.remove_suffix(piece_ending.size());
  const std::size_t middle = line.find(piece_middle);
  const auto number = parse_number(line.substr(0, middle));
  if (!number || middle == std::string_view::npos) return {};
  return Piece{*number, trimmed(line.substr(middle + piece_middle.size()), "=")};
}

std::vector<std::byte> Piece::bytes() const {
  std::vector<std::byte> decoded;
  unsigned bits = 0;
  unsigned count = 0;
  for (const unsigned char letter : base64) {
    bits = bits << 6 | sextets[letter];
    count += 6;
    if (count < 8) continue;
    count -= 8;
    decoded.push_back(static_cast<std::byte>(bits >> count));
  }
  return decoded;
}

void write_pieces(std::span<const std::byte> bytes, int& count, const LineSink& sink) {
  while (!bytes.empty()) {
    const auto piece = bytes.first(std::min(bytes.size(), Piece::max_bytes));
    sink(fmt::format("{}{}{}{}{}", piece_opening, count++, piece_middle, to_base64(piece),
                     piece_ending));
    bytes = bytes.subspan(piece.size());
  }
}

}  // namespace oxo::jobs
