#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "bot/adb/process.hpp"

extern char** environ;  // No header declares it on macOS.

namespace oxo::bot {
namespace {

class Pipe {
 public:
  Pipe() : error_(pipe(ends_.data()) == 0 ? 0 : errno) {
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close_end(0);
    close_end(1);
  }

  int error() const { return error_; }
  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  bool is_open() const { return reader() >= 0; }
  void close_writer() { close_end(1); }

  void read_into(std::string& text) {
    std::array<char, 1 << 16> buffer;
    const auto count = read(reader(), buffer.data(), buffer.size());
    if (count > 0) {
      text.append(buffer.data(), count);
    } else if (count == 0 || errno != EINTR) {
      close_end(0);
    }
  }

 private:
  void close_end(int end) {
    if (ends_[end] >= 0) close(std::exchange(ends_[end], -1));
  }

  std::array<int, 2> ends_{-1, -1};
  int error_;
};

// The child leads a process group, so that Ctrl-C reaches only us, and so that stopping a script
// stops what it started.
Result<pid_t> spawn(std::vector<std::string>& arguments, const Pipe& out, const Pipe& err) {
  if (out.error() || err.error()) return fail(std::strerror(std::max(out.error(), err.error())));
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, out.writer(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err.writer(), STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return fail(std::strerror(error));
  return child;
}

}  // namespace

Result<Output> run_process_while(std::vector<std::string> arguments,
                                 const std::function<bool(const Output&)>& may_go_on) {
  Pipe out;
  Pipe err;
  const Result<pid_t> child = spawn(arguments, out, err);
  if (!child) return fail(child.error().message);
  out.close_writer();
  err.close_writer();

  Output output;
  int status = 0;
  bool exited = false;
  while (may_go_on(output)) {
    // A daemon that the child started may keep the pipes open, so its exit ends the wait too.
    exited = exited || waitpid(*child, &status, WNOHANG) == *child;
    const int milliseconds = out.is_open() || err.is_open() ? 20 : 1;
    std::array<pollfd, 2> pipes{{{out.reader(), POLLIN, 0}, {err.reader(), POLLIN, 0}}};
    if (poll(pipes.data(), pipes.size(), exited ? 0 : milliseconds) == 0 && exited) {
      output.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
      return output;
    }
    if (pipes[0].revents != 0) out.read_into(output.out);
    if (pipes[1].revents != 0) err.read_into(output.err);
  }
  kill(-*child, SIGKILL);
  if (!exited) waitpid(*child, nullptr, 0);
  return output;
}

}  // namespace oxo::bot
