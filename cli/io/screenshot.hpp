#pragma once

// What the commands that look at a screenshot share.

#include <optional>
#include <oxo/position.hpp>

#include "cli/io/image_position.hpp"
#include "cli/io/path.hpp"
#include "cli/options/command.hpp"
#include "vision/reading.hpp"

namespace oxo::cli {

Option box_option(std::optional<vision::Box>& box);

/// A file that is missing, or is no whole picture, ends the command as bad input.
vision::Image read_image(const Path& path);

/// The board in `box` or `corners`, or else wherever it is found. It may be in doubt, and fails if
/// there is none. A place or a game that does not fit the image ends the command as bad input.
Result<vision::Reading> board_in(const vision::Image& image, std::optional<vision::Box> box,
                                 const Corners& corners, std::optional<Game> game);

}  // namespace oxo::cli
