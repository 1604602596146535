#pragma once

// What the commands that look at a screenshot share.

#include <optional>
#include <oxo/position.hpp>
#include <string_view>
#include <vector>

#include "cli/io/path.hpp"
#include "cli/options/command.hpp"
#include "vision/reading.hpp"

namespace oxo::cli {

/// The whole numbers of `540,1900`, or of `[540, 1900]` as JSON has them. None if there is any
/// other.
std::vector<int> pixels_in(std::string_view text);

Option box_option(std::optional<vision::Box>& box);

/// A file that is missing, or is no whole PNG or JPEG, ends the command as bad input.
vision::Image read_image(const Path& path);

/// The board in `box`, or else wherever it is found. It fails if there is none or in doubt. A box
/// or a game that does not fit the image ends the command as bad input.
Result<vision::Reading> board_in(const vision::Image& image, std::optional<vision::Box> box,
                                 std::optional<Game> game);

}  // namespace oxo::cli
