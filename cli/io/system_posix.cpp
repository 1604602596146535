#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#else
#include <sys/auxv.h>
#endif

#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <string>

#include "cli/io/system.hpp"

namespace oxo::cli {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<int> termination_delays = 0;
std::atomic<int> delayed_signal = 0;

void terminate_if_due() {
  if (termination_delays > 0 || delayed_signal == 0) return;
  std::signal(delayed_signal, SIG_DFL);
  std::raise(delayed_signal);
}

void on_termination(int number) {
  interrupt_seen = true;
  delayed_signal = number;
  terminate_if_due();
}

}  // namespace

void start_console() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = true; };
  sigaction(SIGINT, &action, nullptr);  // Without SA_RESTART, so that a wait for input ends too.
  action.sa_handler = on_termination;
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT, SIGXCPU}) {
    // What `nohup` has switched off stays off.
    struct sigaction before{};
    sigaction(number, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& interrupted() { return interrupt_seen; }

DelayedTermination::DelayedTermination() { ++termination_delays; }

DelayedTermination::~DelayedTermination() {
  --termination_delays;
  terminate_if_due();
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }
bool is_ansi_terminal(std::FILE* stream) { return is_terminal(stream); }

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

int read_byte(std::FILE* stream) { return getc_unlocked(stream); }
bool wrote_to_closed_pipe() { return errno == EPIPE; }

std::filesystem::path program_path() {
#ifdef __APPLE__
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string name(size, '\0');
  _NSGetExecutablePath(name.data(), &size);
  return std::filesystem::canonical(name.c_str());
#else
  return std::filesystem::canonical(std::bit_cast<const char*>(getauxval(AT_EXECFN)));
#endif
}

int open_to_write(const std::filesystem::path& path) {
  return open(path.c_str(), O_WRONLY | O_CLOEXEC);
}

int create_to_write(const std::filesystem::path& path) {
  return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

int create_unnamed_file([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef O_TMPFILE
  // `link_file` needs /proc, which a chroot may lack.
  if (access("/proc/self/fd", F_OK) == 0) {
    return open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  }
#endif
  return -1;
}

bool link_file(int descriptor, const std::filesystem::path& path) {
  const std::string source = "/proc/self/fd/" + std::to_string(descriptor);
  return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

int create_scratch_file() {
  const char* folder = std::getenv("TMPDIR");
  // On many systems /tmp is in memory.
  std::string name =
      std::string(folder != nullptr && *folder != 0 ? folder : "/var/tmp") + "/oxo-XXXXXX";
  const int descriptor = mkstemp(name.data());
  if (descriptor >= 0) unlink(name.c_str());
  return descriptor;
}

bool seek_to(int descriptor, std::uint64_t offset) {
  return lseek(descriptor, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

bool sync_to_disk(int descriptor) { return fsync(descriptor) == 0; }

bool try_to_lock(int descriptor, bool shared) {
  return flock(descriptor, (shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace oxo::cli
