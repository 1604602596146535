#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <oxo/internal/streams.hpp>
#include <oxo/result.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/path.hpp"
#include "cli/io/system.hpp"

namespace oxo::cli {

/// `result`, with the file's name before any error.
template <class T>
Result<T> about_file(const Path& path, Result<T> result) {
  if (!result) result.error().message.insert(0, path.string() + ": ");
  return result;
}

/// The word that started this program: its path, or just its name if it is on PATH.
inline const char* invocation_name = "oxo";

using InputFile = std::unique_ptr<std::FILE, void (*)(std::FILE*)>;

/// `-` is standard input. A file that cannot be opened ends the command as bad input.
InputFile open_file(const Path& path);

/// A whole file. One that cannot be read, or is over `max_mib`, ends the command as bad input.
/// `check_start` sees the first bytes of a long file, and may end the command before it is all
/// read.
using StartCheck = std::function<void(std::span<const std::byte>)>;
std::vector<std::byte> read_file(const Path& path, std::size_t max_mib,
                                 const StartCheck& check_start = {});
std::string read_text(const Path& path, std::size_t max_mib);

/// The bytes of a file of any size. A failure or Ctrl-C ends the command.
ByteSource stream_file(const Path& path);

[[noreturn]] void refuse_to_write(const Path& path,
                                  std::error_code error = {errno, std::generic_category()});

/// Makes a folder and those above it. A failure ends the command.
void make_folder(const Path& path);

/// A file that appears under its name whole or not at all. Making one before a long job shows at
/// once whether it can be written, and leaves nothing on the disk until the first write. A failure
/// ends the command.
///
/// Until it is whole, the file has no name, so even SIGKILL leaves nothing. Where the system has no
/// unnamed files it is NAME.oxo-PID.part, and the next writer of NAME removes an abandoned one.
class OutputFile {
 public:
  explicit OutputFile(Path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() { discard(); }

  void append(std::span<const std::byte> bytes);

  /// Appends the last bytes, and gives the file its name.
  void commit(std::span<const std::byte> bytes = {});
  void commit(std::string_view text) { commit(std::as_bytes(std::span(text))); }

 private:
  void create_temporary();
  void discard();
  [[noreturn]] void give_up(std::error_code error = {errno, std::generic_category()});

  std::filesystem::path path_;
  std::filesystem::path temporary_;
  int descriptor_ = -1;
  bool is_unnamed_ = false;
  std::optional<DelayedTermination> delay_;  ///< While the temporary file exists.
};

}  // namespace oxo::cli
