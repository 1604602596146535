// Whose turn it is in a picture, which a person says by a side or by a colour.
#pragma once

#include <oxo/position.hpp>
#include <string_view>

#include "vision/reading.hpp"

namespace oxo::vision {

/// The everyday name of a disc's colour, such as `red`.
std::string_view colour_name(Rgb colour);

/// The side that `x`, `o` or the name of a colour of disc stands for.
Result<Side> side_named(std::string_view name, const Reading& reading);

/// With equal numbers of discs, nothing in the picture says which colour began.
bool is_turn_unknown(const Reading& reading, const Position& position);

}  // namespace oxo::vision
