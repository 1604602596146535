#pragma once

#include <oxo/record.hpp>
#include <string>
#include <vector>

#include "cli/io/path.hpp"
#include "cli/options/command.hpp"

namespace oxo::cli {

/// The numbers of --corners: x and y of each of four. It is empty if they were not given.
using Corners = std::vector<int>;

/// The whole numbers of `540,1900`, or of `[540, 1900]` as JSON has them. None if there is any
/// other.
std::vector<int> pixels_in(std::string_view text);

Option corners_option(Corners& corners);

/// The position for --image. An image with no board ends the command as a failure.
Result<Position> position_in_image(const Path& path, const Corners& corners,
                                   const ReadOptions& options);

}  // namespace oxo::cli
