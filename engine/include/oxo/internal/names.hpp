#pragma once

#include <oxo/game.hpp>
#include <string_view>

namespace oxo {

/// A side as sentences name it.
constexpr std::string_view name_of(Side side) { return side == Side::x ? "X" : "O"; }

constexpr char column_letter(int column) { return static_cast<char>('a' + column); }

}  // namespace oxo
