#include <cstdint>
#include <oxo/internal/book.hpp>
#include <vector>

#include "base/checksum.hpp"

// The input gets a true checksum, or the fuzzer would never see what lies behind that check.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto input = std::as_bytes(std::span(data, size));
  std::vector<std::byte> bytes(input.begin(), input.end());
  const std::uint64_t sum = oxo::checksum(bytes);
  for (int shift = 0; shift < 64; shift += 8) bytes.push_back(static_cast<std::byte>(sum >> shift));

  const auto book = oxo::search::Book::open(bytes);
  for (std::size_t index = 0; book && index < std::min<std::size_t>(book->size(), 8); ++index) {
    if (const auto entry = book->entry(index)) book->find(entry->position);
  }
  return 0;
}
