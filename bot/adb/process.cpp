#include "bot/adb/process.hpp"

#include "bot/clock.hpp"

namespace oxo::bot {

Result<Output> run_process(std::vector<std::string> arguments, double seconds,
                           const std::atomic<bool>* cancel) {
  constexpr std::size_t max_output_bytes = std::size_t{256} << 20;  // Twice a raw 8K screen.
  const Clock clock;
  const double deadline = clock.now() + seconds;
  return run_process_while(std::move(arguments), [&](const Output& output) {
    return clock.now() < deadline && (cancel == nullptr || !*cancel) &&
           output.out.size() + output.err.size() < max_output_bytes;
  });
}

// Backslashes count as they are, except before a quote, where each is doubled.
std::string windows_command_line(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& argument : arguments) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

}  // namespace oxo::bot
