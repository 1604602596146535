#include "cli/hand_over.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <string_view>
#include <vector>

#include "cli/failure.hpp"
#include "cli/io/files.hpp"

namespace oxo::cli {

void hand_over_if_needed(int argc, char** argv) {
  const std::vector<std::string_view> words(argv, argv + argc);
  const std::string_view command = argc > 1 ? words[1] : "--help";
  const bool lists_commands = command == "--help" || command == "-h";
  const bool is_needed =
      command == "see" || command == "bot" || command == "serve" ||
      std::ranges::any_of(words, [](std::string_view word) { return word.starts_with("--image"); });
  if (!is_needed && !lists_commands) return;

  auto program = program_path();
  if (program.filename() == "oxo-full") return;
  execv(program.replace_filename("oxo-full").c_str(), argv);
  if (!is_needed) return;
  throw Failure{Status::failed,
                fmt::format("cannot run {}: {}; keep oxo-full beside oxo, or link to oxo rather "
                            "than copy it",
                            program.string(), std::strerror(errno))};
}

}  // namespace oxo::cli
