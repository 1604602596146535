#pragma once

#include <span>

#include "cli/options/command.hpp"

namespace oxo::cli {

/// Sets the options of the command that the arguments name, and returns it. Returns nothing once
/// it has printed the help or the version instead.
const Command* parse_arguments(std::span<const Command> commands, int argc, char** argv);

}  // namespace oxo::cli
