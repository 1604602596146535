#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace oxo {

/// 64-bit FNV-1a, which goes on from the `hash` of any earlier bytes. Stored formats depend on it.
constexpr std::uint64_t checksum(std::span<const std::byte> bytes,
                                 std::uint64_t hash = 0xcbf29ce484222325) {
  for (const std::byte byte : bytes) {
    hash = (hash ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001b3;
  }
  return hash;
}

inline std::uint64_t checksum(std::string_view text) {
  return checksum(std::as_bytes(std::span(text)));
}

}  // namespace oxo
