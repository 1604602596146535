#pragma once

// How the engine, which does no I/O, handles more bytes than fit in memory.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace oxo {

/// Returns the next bytes, which last until it is called again. There are none at the end.
using ByteSource = std::function<std::span<const std::byte>()>;

using ByteSink = std::function<void(std::span<const std::byte>)>;

inline ByteSource source_of(std::span<const std::byte> bytes) {
  return [bytes]() mutable { return std::exchange(bytes, {}); };
}

/// Room for bytes that are read back in any order. A call that fails returns false, and throws
/// nothing.
class Scratch {
 public:
  Scratch() = default;
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  virtual ~Scratch() = default;

  virtual bool write(std::uint64_t offset, std::span<const std::byte> bytes) = 0;

  /// Requires that these bytes were written.
  virtual bool read(std::uint64_t offset, std::span<std::byte> bytes) = 0;
};

class MemoryScratch final : public Scratch {
 public:
  explicit MemoryScratch(std::size_t max_bytes = SIZE_MAX) : max_bytes_(max_bytes) {}

  bool write(std::uint64_t offset, std::span<const std::byte> bytes) override {
    if (offset + bytes.size() > max_bytes_) return false;
    bytes_.resize(std::max<std::size_t>(bytes_.size(), offset + bytes.size()));
    std::ranges::copy(bytes, bytes_.data() + offset);
    return true;
  }

  bool read(std::uint64_t offset, std::span<std::byte> bytes) override {
    std::copy_n(bytes_.data() + offset, bytes.size(), bytes.data());
    return true;
  }

 private:
  std::size_t max_bytes_;
  std::vector<std::byte> bytes_;
};

}  // namespace oxo
