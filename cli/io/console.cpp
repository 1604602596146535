#include "cli/io/console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "cli/failure.hpp"

namespace oxo::cli {
namespace {

std::atomic<bool> interrupt_seen = false;
bool progress_shown = false;

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void erase_progress() {
  if (std::exchange(progress_shown, false)) write_error("\r\033[K");
}

bool takes_escapes(int descriptor) {
  return is_terminal(descriptor) && environment("TERM") != "dumb";
}

}  // namespace

void print(std::string_view text) {
  erase_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) {
    return;
  }
  // A reader that has seen enough, as in `oxo ... | head`, needs no message.
  if (errno == EPIPE) throw Failure{Status::failed, ""};
  throw Failure{Status::failed, fmt::format("cannot write the output: {}", std::strerror(errno))};
}

void print_line(std::string_view line) { print(fmt::format("{}\n", line)); }

void note(std::string_view line) {
  erase_progress();
  write_error(fmt::format("{}\n", line));
}

void show_progress(std::string_view line) {
  if (!takes_escapes(STDERR_FILENO)) return;
  write_error(fmt::format("\r{}\033[K", line));
  progress_shown = true;
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

int screen_width() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
  return parse_number(environment("COLUMNS").value_or("")).value_or(80);
}

std::string styled(std::string_view text, std::string_view style) {
  static const bool colour = takes_escapes(STDOUT_FILENO) && !environment("NO_COLOR");
  return colour && !style.empty() ? fmt::format("\033[{}m{}\033[0m", style, text)
                                  : std::string(text);
}

void handle_signals() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = true; };
  sigaction(SIGINT, &action, nullptr);  // Without SA_RESTART, so that a wait for input ends too.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& interrupted() { return interrupt_seen; }

void stop_if_interrupted() {
  if (interrupt_seen) throw Failure{Status::interrupted, ""};
}

}  // namespace oxo::cli
