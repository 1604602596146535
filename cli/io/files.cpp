#include "cli/io/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "cli/failure.hpp"
#include "cli/io/console.hpp"

namespace oxo::cli {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void refuse_to_read(const Path& path, std::string_view reason) {
  throw Failure{Status::bad_input, fmt::format("cannot read {}: {}", path.string(), reason)};
}

Path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

// A folder is listed only once, because `split` may write many thousands of files into it.
const std::vector<Path>& partial_files_in(const Path& folder) {
  thread_local std::map<fs::path, std::vector<Path>> listings;
  const auto [listing, is_new] = listings.try_emplace(folder);
  if (!is_new) return listing->second;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (entry->path().extension() == ".part") listing->second.emplace_back(entry->path());
  }
  return listing->second;
}

// A writer locks its partial file, and the system lifts the lock when the writer dies.
bool is_abandoned(const Path& part) {
  std::error_code ignored;
  if (!fs::is_regular_file(part, ignored)) return false;
  const int descriptor = open_to_write(part);
  if (descriptor < 0) return false;
  const bool is_unlocked = try_to_lock(descriptor, false);
  close(descriptor);
  return is_unlocked;
}

void remove_abandoned_parts_of(const fs::path& file) {
  const std::string prefix = file.filename().string() + ".oxo-";
  for (const Path& part : partial_files_in(folder_of(file))) {
    const std::string stem = part.stem().string();
    const bool is_of_file = stem.starts_with(prefix) && parse_number(stem.substr(prefix.size()));
    std::error_code ignored;
    if (is_of_file && is_abandoned(part)) fs::remove(part, ignored);
  }
}

}  // namespace

void refuse_to_write(const Path& path, std::error_code error) {
  // A game in the terminal shows this message on standard output, and goes on.
  throw Failure{Status::failed,
                fmt::format("cannot write {}: {}", escaped(path.string()), error.message())};
}

InputFile open_file(const Path& path) {
  if (path.string() == "-") return {stdin, [](std::FILE*) {}};
  InputFile file(std::fopen(path.string().c_str(), "rb"),
                 [](std::FILE* open) { std::fclose(open); });
  if (!file) refuse_to_read(path, std::strerror(errno));
  return file;
}

std::vector<std::byte> read_file(const Path& path, std::size_t max_mib,
                                 const StartCheck& check_start) {
  const auto check_size = [&](std::uintmax_t size) {
    if (size > max_mib << 20) refuse_to_read(path, fmt::format("it is over {} MiB", max_mib));
  };
  const InputFile file = open_file(path);
  constexpr std::size_t chunk = 1 << 16;
  std::vector<std::byte> bytes;
  if (fs::is_regular_file(path)) {
    check_size(fs::file_size(path));
    bytes.reserve(fs::file_size(path) + chunk);
  }
  while (!std::feof(file.get())) {
    const std::size_t size = bytes.size();
    bytes.resize(size + chunk);
    bytes.resize(size + std::fread(&bytes[size], 1, chunk, file.get()));
    if (std::ferror(file.get())) refuse_to_read(path, std::strerror(errno));
    check_size(bytes.size());
    if (check_start && size == 0 && bytes.size() == chunk) check_start(bytes);
    stop_if_interrupted();
  }
  return bytes;
}

std::string read_text(const Path& path, std::size_t max_mib) {
  const std::vector<std::byte> bytes = read_file(path, max_mib);
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

ByteSource stream_file(const Path& path) {
  return [path, file = std::shared_ptr<std::FILE>(open_file(path)),
          chunk = std::vector<std::byte>(1 << 16)]() mutable -> std::span<const std::byte> {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file.get());
    stop_if_interrupted();
    if (std::ferror(file.get())) refuse_to_read(path, std::strerror(errno));
    return {chunk.data(), size};
  };
}

void make_folder(const Path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) refuse_to_write(path, error);
}

OutputFile::OutputFile(Path path) : path_(std::move(path)) {
  // A rename would replace a device or a pipe, such as /dev/stdout, and not write to it.
  std::error_code ignored;
  if (fs::exists(path_, ignored) && !fs::is_regular_file(path_, ignored)) {
    descriptor_ = open_to_write(path_);
    if (descriptor_ < 0) give_up();
    return;
  }
  if (fs::exists(path_, ignored)) path_ = fs::canonical(path_);  // A link stays a link.
  remove_abandoned_parts_of(path_);
  temporary_ = Path(fmt::format("{}.oxo-{}.part", path_.string(), getpid()));
  create_temporary();
  discard();
}

void OutputFile::create_temporary() {
  delay_.emplace();
  std::error_code error;
  fs::remove(temporary_, error);  // A killed process of the same number may have left it.
  if (error == std::errc::filename_too_long) give_up(error);
  descriptor_ = create_unnamed_file(folder_of(path_));
  is_unnamed_ = descriptor_ >= 0;
  if (!is_unnamed_) descriptor_ = create_to_write(temporary_);
  if (descriptor_ < 0) give_up();
  try_to_lock(descriptor_, false);
}

void OutputFile::discard() {
  if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
  std::error_code ignored;
  if (delay_) fs::remove(temporary_, ignored);
  delay_.reset();
}

void OutputFile::append(std::span<const std::byte> bytes) {
  if (descriptor_ < 0) create_temporary();
  constexpr std::size_t most_at_once = 1 << 30;  // Windows and macOS count a write in 32 bits.
  while (!bytes.empty()) {
    const auto written = write(descriptor_, bytes.data(), std::min(bytes.size(), most_at_once));
    if (written < 0) give_up();
    bytes = bytes.subspan(written);
  }
}

void OutputFile::commit(std::span<const std::byte> bytes) {
  append(bytes);
  if (temporary_.empty()) return;
  if (!sync_to_disk(descriptor_)) give_up();
  if (is_unnamed_) {
    if (link_file(descriptor_, path_)) return discard();
    // Only a rename can replace a file.
    if (!link_file(descriptor_, temporary_)) give_up();
  }
  if (close(std::exchange(descriptor_, -1)) != 0) give_up();
  std::error_code error;
  fs::rename(temporary_, path_, error);
  if (error) give_up(error);
  delay_.reset();
}

void OutputFile::give_up(std::error_code error) {
  discard();
  refuse_to_write(path_, error);
}

}  // namespace oxo::cli
