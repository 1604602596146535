#pragma once

#include <string>

#include "compiler/connect4/strategy.hpp"
#include "compiler/strategy.hpp"
#include "compiler/table.hpp"

// The compiler's results as headers for the Arduino library.
namespace oxo::compiler {

/// Defines a player for Oxo::Game that is named after the board, such as Oxo::Player5x5.
std::string to_header(const CompiledStrategy& strategy);

/// Defines Oxo::ConnectFour.
std::string to_header(const connect4::CompiledStrategy& strategy);

std::string to_header(const RatingTable& table);

}  // namespace oxo::compiler
