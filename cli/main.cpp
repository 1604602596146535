#include "cli/run.hpp"

int main(int argc, char** argv) { return static_cast<int>(oxo::cli::run_command_line(argc, argv)); }
