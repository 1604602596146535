#pragma once

#include <optional>
#include <oxo/position.hpp>

#include "cli/io/path.hpp"

namespace oxo::cli {

/// The position for --image. An image with no board ends the command as a failure.
Result<Position> position_in_image(const Path& path, std::optional<Game> game,
                                   std::optional<Side> turn);

}  // namespace oxo::cli
