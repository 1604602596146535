#include "cli/io/console.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/text.hpp"
#include "cli/failure.hpp"

namespace oxo::cli {
namespace {

std::atomic<bool> progress_shown = false;  // Any thread of a batch may show progress.

void write_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

void erase_progress() {
  if (progress_shown.exchange(false)) write_error("\r\033[K");
}

bool takes_escapes(std::FILE* stream) {
  return is_ansi_terminal(stream) && environment("TERM") != "dumb";
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string shown;
  // A character at a time, because `printable` shortens a long text.
  for (const std::string_view character : characters(text)) shown += printable(character);
  return shown;
}

void print(std::string_view text) {
  erase_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) {
    return;
  }
  // A reader that has seen enough, as in `oxo ... | head`, needs no message.
  if (wrote_to_closed_pipe()) throw Failure{Status::failed, ""};
  throw Failure{Status::failed, fmt::format("cannot write the output: {}", std::strerror(errno))};
}

void print_line(std::string_view line) { print(fmt::format("{}\n", line)); }

void note(std::string_view line) {
  erase_progress();
  write_error(fmt::format("{}\n", escaped(line)));
}

void show_progress(std::string_view line) {
  if (!takes_escapes(stderr)) return;
  write_error(fmt::format("\r{}\033[K", escaped(line)));
  progress_shown = true;
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

int screen_width() {
  if (const int width = terminal_width(); width > 0) return width;
  return parse_number(environment("COLUMNS").value_or("")).value_or(80);
}

std::string styled(std::string_view text, std::string_view style) {
  static const bool colour = takes_escapes(stdout) && !environment("NO_COLOR");
  return colour && !style.empty() ? fmt::format("\033[{}m{}\033[0m", style, text)
                                  : std::string(text);
}

void stop_if_interrupted() {
  if (interrupted()) throw Failure{Status::interrupted, ""};
}

}  // namespace oxo::cli
