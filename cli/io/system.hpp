#pragma once

// What the command asks of an operating system. Arguments, paths and the environment are in UTF-8
// everywhere: on Windows the program's manifest sees to that.

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <filesystem>

namespace oxo::cli {

/// From now on Ctrl-C sets `interrupted` and ends a wait for input, a closed pipe is a failed
/// write, and the standard streams carry bytes unchanged.
void start_console();

const std::atomic<bool>& interrupted();

/// While one lives, a request to end the program, such as SIGTERM, only sets `interrupted`. The
/// request takes effect when the last one goes, so there is time to remove a half-written file.
class DelayedTermination {
 public:
  DelayedTermination();
  DelayedTermination(const DelayedTermination&) = delete;
  DelayedTermination& operator=(const DelayedTermination&) = delete;
  ~DelayedTermination();
};

bool is_terminal(std::FILE* stream);

/// Whether it is a terminal that obeys escape sequences.
bool is_ansi_terminal(std::FILE* stream);

/// The columns of the terminal on standard output, or 0.
int terminal_width();

/// As `getc`, for a stream that one thread reads.
int read_byte(std::FILE* stream);

/// Whether that is why the latest write failed.
bool wrote_to_closed_pipe();

/// The file of the running program, whatever link it was started through.
std::filesystem::path program_path();

/// A descriptor for a file that exists, or for one that must not. On failure, -1 and `errno`.
int open_to_write(const std::filesystem::path& path);
int create_to_write(const std::filesystem::path& path);

/// A new file in `folder` that has no name, so it is gone however the program ends, unless
/// `link_file` names it. Linux has these on most local file systems. Elsewhere, -1.
int create_unnamed_file(const std::filesystem::path& folder);

/// Gives such a file a name that must not exist. On failure, false and `errno`.
bool link_file(int descriptor, const std::filesystem::path& path);

/// A new file in the folder for temporary ones, to read and write. It is gone once it is closed.
int create_scratch_file();

bool seek_to(int descriptor, std::uint64_t offset);
bool sync_to_disk(int descriptor);

/// Takes an advisory lock that lasts until the file is closed. False while another program's lock
/// is in the way. A file system without locks grants every one.
bool try_to_lock(int descriptor, bool shared);

}  // namespace oxo::cli
