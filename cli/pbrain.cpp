// `oxo brain` as a program of its own: Gomocup managers pass no arguments, and go by the name.

#include <string>
#include <vector>

#include "cli/run.hpp"

int main(int argc, char** argv) {
  std::string command = "brain";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, command.data());
  return static_cast<int>(oxo::cli::run_command_line(argc + 1, arguments.data()));
}
