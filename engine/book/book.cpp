#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <utility>

#include "engine/book/layout.hpp"

namespace oxo::search {

book_layout::Bytes book_layout::key_of(const Position& position, std::size_t size) {
  const Game& game = position.game();
  const Position board = canonical(position);
  Bytes key(size);
  std::size_t side_bit = 8 * size - position.stones();
  for (int cell = 0; cell < game.cells(); ++cell) {
    const auto stone = board.at(game.cell(cell));
    if (!stone) continue;
    key[cell / 8] |= mask_of(cell);
    if (stone == Side::o) key[side_bit / 8] |= mask_of(side_bit);
    ++side_bit;
  }
  return key;
}

namespace {

using namespace book_layout;

/// Goes through the entries of a block.
class BlockReader {
 public:
  BlockReader(std::optional<ByteView> entries, std::size_t key_size)
      : rest_(entries.value_or(ByteView())), key_(key_size) {}

  const Bytes& key() const { return key_; }

  /// Nothing at the end.
  std::optional<Bounds> next() {
    if (rest_.empty()) return {};
    const std::size_t kept = std::to_integer<std::size_t>(take(1)[0]);
    if (kept > key_.size() || rest_.size() <= key_.size() - kept) return {};
    std::ranges::copy(take(key_.size() - kept), key_.data() + kept);
    const auto score = std::to_integer<std::int8_t>(take(1)[0]);
    if (score != two_bounds) return Bounds{score, score};
    return rest_.size() < 4 ? std::nullopt : std::optional(bounds_in(take(4)));
  }

 private:
  ByteView take(std::size_t size) { return std::exchange(rest_, rest_.subspan(size)).first(size); }

  ByteView rest_;
  Bytes key_;
};

}  // namespace

Result<void> Book::check_start(Bytes start) {
  if (start.size() <= magic.size() ||
      !std::ranges::equal(start.first(magic.size()), std::as_bytes(std::span(magic)))) {
    return fail(ErrorCode::bad_book, "this is not an opening book");
  }
  const int found = std::to_integer<int>(start[magic.size()]);
  if (found == 0) return damaged("its header is wrong");
  if (found <= version) return {};
  return fail(
      ErrorCode::newer_format,
      fmt::format("the book has format version {}, but this oxo reads up to {}; upgrade oxo", found,
                  version));
}

Result<Book> Book::open(Bytes bytes) {
  if (const auto start = check_start(bytes); !start) return tl::unexpected(start.error());
  if (bytes.size() < header_size) return damaged("it is cut short");
  const Result<Game> game = game_in(bytes);
  const auto max_stones = static_cast<int>(number_in(bytes.subspan(12, 2)));
  if (!game || max_stones > game->cells() || bytes[magic.size()] != std::byte{version}) {
    return damaged("its header is wrong");
  }
  Book book(*game, max_stones, number_in(bytes.subspan(common_header_size, 4)));
  const std::size_t index_size = book.block_count() * (book.key_size() + offset_size);
  const std::size_t start_size = header_size + index_size + checksum_size;
  if (bytes.size() < start_size) return damaged("it is cut short");
  if (!checked(bytes.first(start_size))) return damaged("its checksum does not match");
  book.index_ = bytes.subspan(header_size, index_size);
  book.blocks_ = bytes.subspan(start_size);
  const std::size_t end = book.size_ == 0 ? 0 : book.end_of(book.block_count() - 1);
  if (book.blocks_.size() == end) return book;
  return damaged(book.blocks_.size() < end ? "it is cut short" : "it is too long");
}

Result<void> Book::check_blocks() const {
  for (std::size_t block = 0; block < block_count(); ++block) {
    if (!entries_of(block)) return damaged("its checksum does not match");
  }
  return {};
}

std::size_t Book::key_size() const { return key_size_for(game_, max_stones_); }
std::size_t Book::block_count() const {
  return size_ / block_size + (size_ % block_size > 0 ? 1 : 0);
}

Book::Bytes Book::index_row(std::size_t block) const {
  return index_.subspan(block * (key_size() + offset_size), key_size() + offset_size);
}

std::size_t Book::end_of(std::size_t block) const {
  return number_in(index_row(block).last(offset_size));
}

std::optional<Book::Bytes> Book::entries_of(std::size_t block) const {
  const std::size_t begin = block == 0 ? 0 : end_of(block - 1);
  const std::size_t end = end_of(block);
  if (begin > end || end > blocks_.size()) return {};
  return checked(blocks_.subspan(begin, end - begin));
}

std::optional<Bounds> Book::find(const Position& position) const {
  if (position.game() != game_ || position.stones() > max_stones_ || size_ == 0) return {};
  const auto key = key_of(position, key_size());
  std::size_t block = 0;
  for (std::size_t beyond = block_count(); block + 1 < beyond;) {
    const std::size_t middle = (block + beyond) / 2;
    const Bytes first_key = index_row(middle).first(key.size());
    (std::ranges::lexicographical_compare(key, first_key) ? beyond : block) = middle;
  }
  BlockReader reader(entries_of(block), key.size());
  while (const auto bounds = reader.next()) {
    if (reader.key() == key) return bounds;
  }
  return {};
}

Result<Book::Entry> Book::entry(std::size_t index) const {
  BlockReader reader(entries_of(index / block_size), key_size());
  std::optional<Bounds> bounds;
  for (std::size_t skipped = 0; skipped <= index % block_size; ++skipped) bounds = reader.next();
  if (!bounds) return damaged("an entry is missing");

  const auto has = [&](std::size_t bit) {
    return (reader.key()[bit / 8] & mask_of(bit)) != std::byte{};
  };
  std::vector<std::optional<Side>> board(game_.cells());
  std::size_t side_bit = 8 * key_size();
  for (int cell = game_.cells(); cell-- > 0;) {
    if (has(cell)) board[cell] = has(--side_bit) ? Side::o : Side::x;
  }
  return Position::from_board(game_, board, Side::x).map([&](const Position& position) {
    return Entry{position, *bounds};
  });
}

}  // namespace oxo::search
