#pragma once

#include <cstdint>
#include <string_view>
#include <tl/expected.hpp>

#include "vision/image.hpp"

namespace oxo::bot {

/// Why the output is no image, from the least specific reason to the most.
enum class CaptureFault : std::uint8_t { foreign, empty, truncated };

/// Reads the output of `screencap` or `screencap -p`, after any lines of warnings, and also where
/// a terminal has turned each LF into CRLF.
tl::expected<vision::Image, CaptureFault> parse_capture(std::string_view bytes);

}  // namespace oxo::bot
