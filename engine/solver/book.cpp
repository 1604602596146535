#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <oxo/internal/book.hpp>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/requirements.hpp>
#include <string_view>

#include "base/checksum.hpp"

namespace oxo::search {
namespace {

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

//   "OXOBOOK" | version | columns | rows | k | gravity | most stones | entries | checksum
//       7          1         1       1     1      1           2                     8
//
// An entry is a board at two bits a cell, then its lower and upper bound in two bytes each.
constexpr std::string_view book_magic = "OXOBOOK";
constexpr int book_version = 1;
constexpr std::size_t header_size = 14;
constexpr std::size_t checksum_size = 8;

std::size_t key_size(const Game& game) { return (game.cells() + 3) / 4; }
std::size_t entry_size(const Game& game) { return key_size(game) + 4; }

void append(Bytes& bytes, std::uint64_t number, int size) {
  for (int i = 0; i < size; ++i) bytes.push_back(static_cast<std::byte>(number >> (8 * i)));
}

std::uint64_t number_in(ByteView bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    number |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
  }
  return number;
}

Bytes key_of(const Position& position) {
  const Game& game = position.game();
  const Position board = canonical(position);
  Bytes key(key_size(game));
  for (int index = 0; index < game.cells(); ++index) {
    if (const auto stone = board.at(game.cell(index))) {
      key[index / 4] |= std::byte{1} << (2 * (index % 4) + static_cast<int>(*stone));
    }
  }
  return key;
}

Bounds bounds_in(ByteView entry) {
  return {static_cast<std::int16_t>(number_in(entry.last(4).first(2))),
          static_cast<std::int16_t>(number_in(entry.last(2)))};
}

}  // namespace

Result<void> Book::check_start(ByteView start) {
  if (start.size() <= book_magic.size() ||
      !std::ranges::equal(start.first(book_magic.size()), std::as_bytes(std::span(book_magic)))) {
    return fail(ErrorCode::bad_book, "this is not an opening book");
  }
  const int version = std::to_integer<int>(start[book_magic.size()]);
  if (version == book_version) return {};
  return fail(ErrorCode::newer_format,
              fmt::format("the book has format version {}, but this oxo reads {}; upgrade oxo",
                          version, book_version));
}

Result<Book> Book::open(ByteView bytes) {
  const auto damaged = [](std::string_view how) {
    return fail(ErrorCode::bad_book, fmt::format("the book is damaged: {}", how));
  };
  if (const auto start = check_start(bytes); !start) return tl::unexpected(start.error());
  if (bytes.size() < header_size + checksum_size) return damaged("it is cut short");
  const auto field = [&](std::size_t offset, std::size_t size = 1) {
    return static_cast<int>(number_in(bytes.subspan(offset, size)));
  };
  const ByteView body = bytes.first(bytes.size() - checksum_size);
  if (checksum(body) != number_in(bytes.last(checksum_size))) {
    return damaged("its checksum does not match");
  }
  const auto game = Game::create(field(8), field(9), field(10), field(11) != 0);
  const ByteView entries = body.subspan(header_size);
  if (!game || entries.size() % entry_size(*game) != 0) return damaged("its header is wrong");
  return Book(*game, field(12, 2), entries);
}

Bytes Book::write(Game game, std::span<const Entry> entries) {
  assert(stones_never_harm(game));
  std::vector<Bytes> records;
  int max_stones = 0;
  for (const auto& [position, bounds] : entries) {
    Bytes& record = records.emplace_back(key_of(position));
    append(record, bounds.lower, 2);
    append(record, bounds.upper, 2);
    max_stones = std::max(max_stones, position.stones());
  }
  std::ranges::sort(records, std::ranges::lexicographical_compare);

  Bytes bytes;
  for (const char letter : book_magic) append(bytes, letter, 1);
  const int k = std::min(game.k(), UINT8_MAX);  // No line is that long, whatever k was.
  for (const int field : {book_version, game.columns(), game.rows(), k, int{game.gravity()}}) {
    append(bytes, field, 1);
  }
  append(bytes, max_stones, 2);
  for (const Bytes& record : records) bytes.insert(bytes.end(), record.begin(), record.end());
  append(bytes, checksum(bytes), checksum_size);
  return bytes;
}

std::size_t Book::size() const { return entries_.size() / entry_size(game_); }

ByteView Book::bytes_at(std::size_t index) const {
  return entries_.subspan(index * entry_size(game_), entry_size(game_));
}

std::optional<Bounds> Book::find(const Position& position) const {
  if (position.game() != game_ || position.stones() > max_stones_) return std::nullopt;
  const Bytes key = key_of(position);
  std::size_t first = 0;
  std::size_t last = size();
  while (first < last) {
    const std::size_t middle = (first + last) / 2;
    const ByteView candidate = bytes_at(middle).first(key.size());
    if (std::ranges::equal(candidate, key)) return bounds_in(bytes_at(middle));
    if (std::ranges::lexicographical_compare(candidate, key)) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return std::nullopt;
}

Result<Book::Entry> Book::entry(std::size_t index) const {
  const ByteView record = bytes_at(index);
  std::vector<std::optional<Side>> board(game_.cells());
  for (int cell = 0; cell < game_.cells(); ++cell) {
    const int bits = std::to_integer<int>(record[cell / 4] >> (2 * (cell % 4))) & 3;
    if (bits != 0) board[cell] = bits == 1 ? Side::x : Side::o;
  }
  return Position::from_board(game_, board, Side::x).map([&](const Position& position) {
    return Entry{position, bounds_in(record)};
  });
}

}  // namespace oxo::search
