#include <algorithm>
#include <cstdint>

#include "engine/book/layout.hpp"

namespace {

using namespace oxo::search;
using namespace book_layout;

Bytes with_checksum(ByteView body) {
  Bytes bytes(body.begin(), body.end());
  append(bytes, oxo::checksum(body), checksum_size);
  return bytes;
}

/// All that follows the common header becomes one block.
Bytes as_latest_version(ByteView input) {
  const auto game =
      input.size() < common_header_size ? oxo::Game::create(0, 0, 0, false) : game_in(input);
  if (!game) return {};
  const Bytes block = with_checksum(input.subspan(common_header_size));
  Bytes bytes(input.begin(), input.begin() + common_header_size);
  bytes[magic.size()] = std::byte{version};
  append(bytes, 8, 4);
  bytes.resize(header_size +
               key_size_for(*game, static_cast<int>(number_in(input.subspan(12, 2)))));
  append(bytes, block.size(), offset_size);
  bytes = with_checksum(bytes);
  append(bytes, block);
  return bytes;
}

}  // namespace

// The input gets true checksums, or the fuzzer would never see what lies behind those checks.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto input = std::as_bytes(std::span(data, size));
  for (const Bytes& file : {with_checksum(input), as_latest_version(input)}) {
    const Bytes bytes = Book::upgraded(file).value_or(Bytes());
    const auto book = Book::open(bytes);
    for (std::size_t index = 0; book && index < std::min<std::size_t>(book->size(), 8); ++index) {
      if (const auto entry = book->entry(index)) book->find(entry->position);
    }
  }
  return 0;
}
