#pragma once

// Reads the one format of all the networks' weights, which docs/formats.md describes.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace oxo {

/// An array of 16-bit numbers, in place in its file.
struct StoredTensor {
  std::span<const std::byte> bytes;  ///< They begin at a multiple of 64 in the file.
  std::uint32_t unit = 0;            ///< The integer that stands for 1, or 0 for floats.
  std::array<std::uint32_t, 4> shape{};

  std::size_t size() const { return bytes.size() / 2; }

  /// Fills `numbers`, which must have its size.
  void copy_to(std::span<float> numbers) const;
};

/// Whether the last eight bytes are the checksum of those before.
bool ends_in_checksum(std::span<const std::byte> file);

/// Finds nothing in a file of another format or version. It is safe on any bytes, but does not read
/// the checksum: built-in weights are used without touching most of their pages.
std::optional<StoredTensor> find_tensor(std::span<const std::byte> file, std::string_view name);

}  // namespace oxo
