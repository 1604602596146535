#pragma once

#include <cstdint>
#include <oxo/result.hpp>
#include <string>
#include <string_view>

namespace oxo {

/// How well Solver::move plays. The weaker levels err as people do, by seeing less far.
/// Beside the named ones there is a ladder from 1 to 8, which parse_level gives.
enum class Level : std::uint8_t { easy, medium, hard, perfect };

/// Reads a name, or a number from 1 to 8. `easy` plays as 2, `medium` as 4 and `hard` as 5.
Result<Level> parse_level(std::string_view text);
std::string to_string(Level level);

}  // namespace oxo
