#pragma once

#include <cstdint>
#include <oxo/result.hpp>
#include <string>
#include <string_view>

namespace oxo {

/// How well Solver::move plays. The weaker levels err as people do, by seeing less far.
enum class Level : std::uint8_t { easy, medium, hard, perfect };

Result<Level> parse_level(std::string_view text);
std::string to_string(Level level);

}  // namespace oxo
