#include <algorithm>
#include <cassert>
#include <oxo/internal/requirements.hpp>

#include "engine/book/layout.hpp"

namespace oxo::search {
namespace {

using namespace book_layout;

struct KeyedBounds {
  Bytes key;
  Bounds bounds;
};

Bytes block_of(std::span<const KeyedBounds> records) {
  Bytes block;
  ByteView before;
  for (const auto& [key, bounds] : records) {
    const auto kept =
        static_cast<std::size_t>(std::ranges::mismatch(key, before).in1 - key.begin());
    append(block, kept, 1);
    append(block, std::span(key).subspan(kept));
    before = key;
    if (bounds.is_exact() && std::abs(bounds.lower) <= INT8_MAX) {
      append(block, bounds.lower, 1);
    } else {
      append(block, static_cast<std::uint8_t>(two_bounds), 1);
      append(block, bounds.lower, 2);
      append(block, bounds.upper, 2);
    }
  }
  append(block, checksum(block), checksum_size);
  return block;
}

}  // namespace

std::vector<std::byte> Book::write(Game game, std::span<const Entry> entries) {
  assert(stones_never_harm(game));
  int max_stones = 0;
  for (const Entry& entry : entries) max_stones = std::max(max_stones, entry.position.stones());
  std::vector<KeyedBounds> records;
  records.reserve(entries.size());
  for (const auto& [position, bounds] : entries) {
    records.push_back({key_of(position, key_size_for(game, max_stones)), bounds});
  }
  std::ranges::sort(records, std::ranges::lexicographical_compare, &KeyedBounds::key);

  std::vector<std::byte> bytes;
  append(bytes, std::as_bytes(std::span(magic)));
  const int k = std::min(game.k(), UINT8_MAX);  // No line is that long, whatever k was.
  for (const int field : {version, game.columns(), game.rows(), k, int{game.gravity()}}) {
    append(bytes, field, 1);
  }
  append(bytes, max_stones, 2);
  append(bytes, records.size(), 4);
  std::vector<std::byte> blocks;
  for (std::size_t first = 0; first < records.size(); first += block_size) {
    const std::size_t count = std::min(block_size, records.size() - first);
    append(blocks, block_of(std::span(records).subspan(first, count)));
    append(bytes, records[first].key);
    append(bytes, blocks.size(), offset_size);
  }
  append(bytes, checksum(bytes), checksum_size);
  append(bytes, blocks);
  return bytes;
}

}  // namespace oxo::search
