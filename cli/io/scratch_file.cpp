#include "cli/io/scratch_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>

#include "cli/failure.hpp"
#include "cli/io/system.hpp"

namespace oxo::cli {

ScratchFile::~ScratchFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

bool ScratchFile::write(std::uint64_t offset, std::span<const std::byte> bytes) {
  for (std::size_t done = 0; done < bytes.size() && !error_;) {
    const std::span<std::byte> place = cached(offset + done, bytes.size() - done, true);
    std::copy_n(&bytes[done], place.size(), place.data());
    done += place.size();
  }
  return !error_;
}

bool ScratchFile::read(std::uint64_t offset, std::span<std::byte> bytes) {
  for (std::size_t done = 0; done < bytes.size() && !error_;) {
    const std::span<std::byte> place = cached(offset + done, bytes.size() - done, false);
    std::copy_n(place.data(), place.size(), &bytes[done]);
    done += place.size();
  }
  return !error_;
}

void ScratchFile::refuse_if_failed() const {
  if (!error_) return;
  throw Failure{
      Status::failed,
      fmt::format(
          "cannot write a temporary file: {}; set TMPDIR, or TMP on Windows, to a folder with room",
          error_.message())};
}

std::span<std::byte> ScratchFile::cached(std::uint64_t offset, std::size_t size, bool to_write) {
  const std::uint64_t number = offset / page_size;
  std::unique_ptr<Page>& page = pages_[number % pages_.size()];
  if (!page) page = std::make_unique<Page>(Page{number});
  if (page->number != number && !replace(*page, number)) {
    error_ = {errno, std::generic_category()};
    return {};
  }
  page->is_dirty |= to_write;
  const std::span<std::byte> rest = std::span(page->bytes).subspan(offset % page_size);
  return rest.first(std::min(size, rest.size()));
}

bool ScratchFile::replace(Page& page, std::uint64_t number) {
  const auto is_whole = [](auto transferred) {
    if (transferred >= 0) errno = ENOSPC;
    return transferred == page_size;
  };
  if (std::exchange(page.is_dirty, false)) {
    if (descriptor_ < 0) descriptor_ = create_scratch_file();
    if (descriptor_ < 0 || !seek_to(descriptor_, page.number * page_size) ||
        !is_whole(::write(descriptor_, page.bytes.data(), page_size))) {
      return false;
    }
    pages_in_file_ = std::max(pages_in_file_, page.number + 1);
  }
  page.number = number;
  return number >= pages_in_file_ || (seek_to(descriptor_, number * page_size) &&
                                      is_whole(::read(descriptor_, page.bytes.data(), page_size)));
}

}  // namespace oxo::cli
