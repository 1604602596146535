#pragma once

// What `Pages` is made of. Each system has a file of its own.

#include <cstddef>
#include <span>

namespace oxo::memory {

/// A block of zeros, or null.
std::byte* allocate(std::size_t bytes);
void zero(std::span<std::byte> block);
void release(std::span<std::byte> block);

}  // namespace oxo::memory
