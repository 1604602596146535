#pragma once

#include <filesystem>
#include <optional>
#include <oxo/position.hpp>

namespace oxo::cli {

/// The position for --image. An image with no board ends the command as a failure.
Result<Position> position_in_image(const std::filesystem::path& path, std::optional<Game> game,
                                   std::optional<Side> turn);

}  // namespace oxo::cli
