#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo {

Result<Side> parse_side(std::string_view text) {
  const std::string name = normalized(text);
  if (name == "x") return Side::x;
  if (name == "o") return Side::o;
  return fail(ErrorCode::bad_notation, fmt::format("{} is not a side; give x or o", quote(text)));
}

std::string to_string(Side side) { return side == Side::x ? "x" : "o"; }

std::string to_string(const Position& position) {
  std::string text;
  for (int row = position.game().rows() - 1; row >= 0; --row) {
    for (int column = 0; column < position.game().columns(); ++column) {
      const auto stone = position.at({column, row});
      text += stone ? to_string(*stone) : ".";
    }
    if (row > 0) text += '/';
  }
  return text;
}

}  // namespace oxo
