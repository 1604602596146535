#pragma once

#include <cstddef>
#include <optional>
#include <oxo/internal/score.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <span>
#include <vector>

namespace oxo::search {

/// Proved bounds for a game's early positions, read in place from a book's bytes.
/// docs/formats.md gives the layout.
class Book {
 public:
  struct Entry {
    Position position;
    Bounds bounds;
  };

  /// Refuses the first bytes of a file, if they show that it is no book of any known version.
  static Result<void> check_start(std::span<const std::byte> start);

  /// A book of any known version as one of the latest.
  static Result<std::vector<std::byte>> upgraded(std::vector<std::byte> bytes);

  /// Reads only the index of `bytes`, which must outlive the book. Each block of entries is checked
  /// when it is read, and a damaged one is never believed.
  static Result<Book> open(std::span<const std::byte> bytes);

  /// The bytes of a book. No two entries may be the same but for symmetry. The format has no
  /// room for an exact game, and a book answers only for its own game.
  static std::vector<std::byte> write(Game game, std::span<const Entry> entries);

  Result<void> check_blocks() const;

  std::optional<Bounds> find(const Position& position) const;

  std::size_t size() const { return size_; }

  /// An entry with its position in canonical form, or why it is no position.
  Result<Entry> entry(std::size_t index) const;

 private:
  using Bytes = std::span<const std::byte>;

  Book(Game game, int max_stones, std::size_t size)
      : game_(game), max_stones_(max_stones), size_(size) {}

  std::size_t key_size() const;
  std::size_t block_count() const;
  Bytes index_row(std::size_t block) const;
  std::size_t end_of(std::size_t block) const;
  std::optional<Bytes> entries_of(std::size_t block) const;

  Game game_;
  int max_stones_;
  std::size_t size_;
  Bytes index_;
  Bytes blocks_;
};

/// The Connect Four book that is built into the library. WebAssembly has none.
std::span<const std::byte> built_in_book();

}  // namespace oxo::search
