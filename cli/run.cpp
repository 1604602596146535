#include "cli/run.hpp"

#include <exception>
#include <filesystem>
#include <new>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/options/arguments.hpp"

namespace oxo::cli {

Status run_command_line(int argc, char** argv) {
  try {
    start_console();
    if (argc > 0) invocation_name = argv[0];
    const std::vector<Command> commands = all_commands();
    const Command* command = parse_arguments(commands, argc, argv);
    const Status status = command == nullptr ? Status::done : command->run();
    stop_if_interrupted();
    return status;
  } catch (const Failure& failure) {
    if (interrupted())
      return Status::interrupted;  // After Ctrl-C the failure is expected, and is not shown.
    if (!failure.message.empty()) note("oxo: " + failure.message);
    return failure.status;
  } catch (const std::bad_alloc&) {
    note("oxo: out of memory");
  } catch (const std::filesystem::filesystem_error& error) {
    note(fmt::format("oxo: cannot use {}: {}", error.path1().string(), error.code().message()));
  } catch (const std::exception& error) {
    note(std::string("oxo: ") + error.what());
  }
  return Status::failed;
}

}  // namespace oxo::cli
