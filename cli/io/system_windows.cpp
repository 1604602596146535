#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <string>

#include "cli/io/system.hpp"

namespace oxo::cli {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<int> termination_delays = 0;
HANDLE main_thread = nullptr;

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// Zero if the stream is no console.
DWORD console_mode(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) ? mode : 0;
}

// The console outlives the program, so it is left as it was found.
class ConsoleSettings {
 public:
  ConsoleSettings() {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(handle_of(stdout), out_mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleMode(handle_of(stderr), error_mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  ConsoleSettings(const ConsoleSettings&) = delete;
  ConsoleSettings& operator=(const ConsoleSettings&) = delete;
  ~ConsoleSettings() {
    SetConsoleCP(input_code_page_);
    SetConsoleOutputCP(output_code_page_);
    SetConsoleMode(handle_of(stdout), out_mode_);
    SetConsoleMode(handle_of(stderr), error_mode_);
  }

 private:
  UINT input_code_page_ = GetConsoleCP();
  UINT output_code_page_ = GetConsoleOutputCP();
  DWORD out_mode_ = console_mode(stdout);
  DWORD error_mode_ = console_mode(stderr);
};

// Windows calls this on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  interrupt_seen = true;
  CancelSynchronousIo(main_thread);
  if (event == CTRL_C_EVENT) return TRUE;
  while (termination_delays > 0) Sleep(10);
  return FALSE;
}

}  // namespace

void start_console() {
  static const ConsoleSettings settings;
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (!is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
  // Or a console would get a byte at a time, and so its characters in pieces.
  for (std::FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
  main_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

const std::atomic<bool>& interrupted() { return interrupt_seen; }

DelayedTermination::DelayedTermination() { ++termination_delays; }
DelayedTermination::~DelayedTermination() { --termination_delays; }

// Not _isatty, which says yes to NUL too.
bool is_terminal(std::FILE* stream) { return console_mode(stream) != 0; }

bool is_ansi_terminal(std::FILE* stream) {
  return (console_mode(stream) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

int terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (!GetConsoleScreenBufferInfo(handle_of(stdout), &info)) return 0;
  return info.srWindow.Right - info.srWindow.Left + 1;
}

int read_byte(std::FILE* stream) {
  SetLastError(ERROR_SUCCESS);
  const int byte = std::getc(stream);
  // Ctrl-C ends a console's input before its handler has run.
  if (byte == EOF && GetLastError() == ERROR_OPERATION_ABORTED) interrupt_seen = true;
  return byte;
}

bool wrote_to_closed_pipe() {
  return errno == EPIPE || (errno == EINVAL && GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE);
}

std::filesystem::path program_path() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
  return name;
}

int open_to_write(const std::filesystem::path& path) {
  return _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT);
}

int create_to_write(const std::filesystem::path& path) {
  return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                _S_IREAD | _S_IWRITE);
}

int create_unnamed_file(const std::filesystem::path&) { return -1; }

bool link_file(int, const std::filesystem::path&) {
  errno = ENOSYS;
  return false;
}

int create_scratch_file() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH> name{};
  GetTempPathW(folder.size(), folder.data());
  GetTempFileNameW(folder.data(), L"oxo", 0, name.data());
  return _wopen(name.data(), _O_RDWR | _O_BINARY | _O_TEMPORARY);
}

bool seek_to(int descriptor, std::uint64_t offset) {
  return _lseeki64(descriptor, static_cast<std::int64_t>(offset), SEEK_SET) >= 0;
}

bool sync_to_disk(int descriptor) { return _commit(descriptor) == 0; }

bool try_to_lock(int descriptor, bool shared) {
  OVERLAPPED start{};
  const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK);
  return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), flags, 0, 1, 0, &start) ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

}  // namespace oxo::cli
