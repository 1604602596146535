#pragma once

#include <string>
#include <string_view>

#include "service/json.hpp"

namespace oxo::api {

/// oxo_ask's `see`: the JSON of the command, with the `game`, and the `turn` or a `refusal` of it.
std::string see_answer(const service::Json& question, std::string_view file);

}  // namespace oxo::api
