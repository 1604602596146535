#pragma once

// What the reader and the writer of a book agree on. docs/formats.md has the whole format.

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <oxo/internal/book.hpp>
#include <string_view>

#include "base/checksum.hpp"

namespace oxo::search::book_layout {

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

inline constexpr std::string_view magic = "OXOBOOK";
inline constexpr int version = 2;
inline constexpr std::size_t common_header_size = 14;  ///< The same in every version.
inline constexpr std::size_t header_size = common_header_size + 4;
inline constexpr std::size_t offset_size = 4;
inline constexpr std::size_t checksum_size = 8;
inline constexpr std::size_t block_size = 256;
inline constexpr std::int8_t two_bounds = INT8_MIN;  ///< In place of a score.

inline std::uint64_t number_in(ByteView bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    number |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
  }
  return number;
}

inline void append(Bytes& bytes, std::uint64_t number, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes.push_back(static_cast<std::byte>(number >> (8 * i)));
}

inline void append(Bytes& bytes, ByteView more) {
  std::ranges::copy(more, std::back_inserter(bytes));
}

inline Bounds bounds_in(ByteView four) {
  return {static_cast<std::int16_t>(number_in(four.first(2))),
          static_cast<std::int16_t>(number_in(four.last(2)))};
}

inline Result<Game> game_in(ByteView header) {
  const auto field = [&](std::size_t offset) { return std::to_integer<int>(header[offset]); };
  return Game::create(field(8), field(9), field(10), field(11) != 0);
}

/// What precedes the checksum at the end of `bytes`, if that is right.
inline std::optional<ByteView> checked(ByteView bytes) {
  if (bytes.size() < checksum_size) return {};
  const ByteView body = bytes.first(bytes.size() - checksum_size);
  if (checksum(body) != number_in(bytes.last(checksum_size))) return {};
  return body;
}

inline auto damaged(std::string_view how) {
  return fail(ErrorCode::bad_book, fmt::format("the book is damaged: {}", how));
}

/// A key has a bit for each cell that is taken and then, at its very end, one for each stone's
/// side. So neighbours in a book mostly differ in their last byte alone.
inline std::size_t key_size_for(Game game, int max_stones) {
  return (game.cells() + max_stones + 7) / 8;
}
inline std::byte mask_of(std::size_t bit) { return std::byte{0x80} >> bit % 8; }

Bytes key_of(const Position& position, std::size_t size);

}  // namespace oxo::search::book_layout
