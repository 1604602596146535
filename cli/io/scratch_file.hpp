#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <oxo/internal/streams.hpp>
#include <system_error>

namespace oxo::cli {

/// A scratch in a temporary file, of which a few MiB are cached. The file is made when the cache
/// overflows, and is gone however the program ends.
class ScratchFile final : public Scratch {
 public:
  ~ScratchFile() override;

  bool write(std::uint64_t offset, std::span<const std::byte> bytes) override;
  bool read(std::uint64_t offset, std::span<std::byte> bytes) override;

  /// Ends the command if a call has failed.
  void refuse_if_failed() const;

 private:
  static constexpr std::size_t page_size = 4096;

  struct Page {
    std::uint64_t number;
    bool is_dirty = false;
    std::array<std::byte, page_size> bytes{};
  };

  /// Up to `size` bytes from `offset`, as far as their page goes. None after a failure.
  std::span<std::byte> cached(std::uint64_t offset, std::size_t size, bool to_write);
  bool replace(Page& page, std::uint64_t number);

  std::array<std::unique_ptr<Page>, 1024> pages_;
  int descriptor_ = -1;
  std::uint64_t pages_in_file_ = 0;
  std::error_code error_;
};

}  // namespace oxo::cli
