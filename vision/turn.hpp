// Whose turn it is in a picture, which a person says by a side or by a colour.
#pragma once

#include <string_view>

#include "vision/reading.hpp"

namespace oxo::vision {

/// The everyday name of a disc's colour, such as `red`.
std::string_view colour_name(Rgb colour);

/// The side that `x`, `o` or the name of a colour of disc stands for.
Result<Side> side_named(std::string_view name, const Reading& reading);

}  // namespace oxo::vision
