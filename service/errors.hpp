#pragma once

// The names of the error codes, and what helps against each. No other part names an option in an
// error, since each front end spells its options differently.

#include <cstdint>
#include <oxo/result.hpp>
#include <string>
#include <string_view>

#include "service/json.hpp"

namespace oxo::service {

/// `--notation xy`, `notation="xy"`, `notation: "xy"`, or a button.
enum class FrontEnd : std::uint8_t { command, python, javascript, page };

/// The message, and what helps where something does.
std::string message_with_hint(const Error& error, FrontEnd front_end);

/// `error`, which is that message, and `code`. The page also gets `offers`: for each button its
/// `label`, and the `options` with which to ask again.
Json error_json(const Error& error, FrontEnd front_end);

}  // namespace oxo::service
