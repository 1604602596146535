#pragma once

#include <string>
#include <string_view>

#include "service/json.hpp"
#ifdef OXO_WITH_VISION
#include "vision/image.hpp"
#endif

namespace oxo::api {

/// oxo_ask's `see`: the JSON of the command, with the `game`, and the `turn` or a `refusal` of it.
std::string see_answer(const service::Json& question, std::string_view bytes);

#ifdef OXO_WITH_VISION
/// The pixels of a picture of this size or, if both are 0, its file.
vision::Image picture_in(std::span<const std::uint8_t> bytes, int width, int height);
#endif

}  // namespace oxo::api
