#pragma once

#include <vector>

#include "cli/options/command.hpp"

namespace oxo::cli {

// Each is defined in the file of its name.
Command play_command();
Command move_command();
Command solve_command();
Command analyze_command();
Command explain_command();
Command review_command();
Command practice_command();
Command puzzle_command();
Command tree_command();
Command count_command();
Command verify_command();
Command split_command();
Command merge_command();
Command ledger_command();
Command compile_command();
Command brain_command();
Command see_command();
Command follow_command();
Command bot_command();
Command serve_command();
Command bench_command();

/// Every command, in the order of the help.
std::vector<Command> all_commands();

}  // namespace oxo::cli
