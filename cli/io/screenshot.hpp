#pragma once

#include "cli/io/path.hpp"
#include "service/see.hpp"

namespace oxo::cli {

/// A file that is missing, or is no whole picture, ends the command as bad input.
vision::Image read_image(const Path& path);

/// A board beyond doubt. Without one the command ends as a failure, and if the place or the game
/// does not fit the picture, as bad input.
service::Sighting need_board(const Path& path, Result<service::Sighting> sighting);

}  // namespace oxo::cli
