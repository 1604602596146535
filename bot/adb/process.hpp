#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <oxo/result.hpp>
#include <string>
#include <vector>

namespace oxo::bot {

struct Output {
  /// Absent if the program had to be stopped: it was too slow, wrote too much, or was cancelled.
  std::optional<int> status;
  std::string out;
  std::string err;
};

/// Runs a program from PATH, with no shell and no input. Arguments are in UTF-8, and output is
/// bytes. Fails only if the program cannot be started.
Result<Output> run_process(std::vector<std::string> arguments, double seconds,
                           const std::atomic<bool>* cancel = nullptr);

/// The system's part of that. `may_go_on` is asked many times a second.
Result<Output> run_process_while(std::vector<std::string> arguments,
                                 const std::function<bool(const Output&)>& may_go_on);

/// Windows gives a program one string, which the program's runtime splits into these arguments.
std::string windows_command_line(const std::vector<std::string>& arguments);

}  // namespace oxo::bot
