#pragma once

#include "cli/failure.hpp"

namespace oxo::cli {

/// Runs the command that `argv` names, and reports its failure.
Status run_command_line(int argc, char** argv);

}  // namespace oxo::cli
