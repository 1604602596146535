// Whose turn it is in a picture, which a person says by a side or by a colour.
#pragma once

#include <oxo/record.hpp>
#include <string_view>

#include "vision/reading.hpp"

namespace oxo::vision {

/// The everyday name of a disc's colour, such as `red`.
std::string_view colour_name(Rgb colour);

/// The side that `x`, `o` or the name of a colour of disc stands for.
Result<Side> side_named(std::string_view name, const Reading& reading);

/// The position, with the turn that `options` give or the discs show. Unless a side was named as
/// `x` or `o`, the colour that began becomes X, in the reading too.
Result<Position> settle_turn(Reading& reading, Game game, const ReadOptions& options);

}  // namespace oxo::vision
