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

  /// Refuses the first bytes of a file, if they show that `open` would.
  static Result<void> check_start(std::span<const std::byte> start);

  /// Checks all of `bytes`, which must outlive the book.
  static Result<Book> open(std::span<const std::byte> bytes);

  /// The bytes of a book. No two entries may be the same but for symmetry. The format has no
  /// room for an exact game, and a book answers only for its own game.
  static std::vector<std::byte> write(Game game, std::span<const Entry> entries);

  std::optional<Bounds> find(const Position& position) const;

  std::size_t size() const;

  /// An entry with its position in canonical form, or why it is no position.
  Result<Entry> entry(std::size_t index) const;

 private:
  Book(Game game, int max_stones, std::span<const std::byte> entries)
      : game_(game), max_stones_(max_stones), entries_(entries) {}

  std::span<const std::byte> bytes_at(std::size_t index) const;

  Game game_;
  int max_stones_;
  std::span<const std::byte> entries_;
};

/// The Connect Four book that is built into the library. WebAssembly has none.
std::span<const std::byte> built_in_book();

}  // namespace oxo::search
