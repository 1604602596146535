// A book of version 1 is a list of whole boards, and is rewritten in memory.

#include "base/platform.hpp"
#include "engine/book/layout.hpp"

namespace oxo::search {
namespace {

using namespace book_layout;

Result<Position> board_in(Game game, ByteView entry) {
  std::vector<std::optional<Side>> board(game.cells());
  for (int cell = 0; cell < game.cells(); ++cell) {
    const int bits = std::to_integer<int>(entry[cell / 4] >> (2 * (cell % 4))) & 3;
    if (bits != 0) board[cell] = bits == 1 ? Side::x : Side::o;
  }
  return Position::from_board(game, board, Side::x);
}

Result<Bytes> from_version_one(ByteView bytes) {
  if (bytes.size() < common_header_size + checksum_size) return damaged("it is cut short");
  const std::optional<ByteView> body = checked(bytes);
  if (!body) return damaged("its checksum does not match");
  const Result<Game> game = game_in(bytes);
  ByteView rest = body->subspan(common_header_size);
  const std::size_t size = game ? (game->cells() + 3) / 4 + 4 : 0;
  if (!game || rest.size() % size != 0) return damaged("its header is wrong");

  std::vector<Book::Entry> entries;
  for (; !rest.empty(); rest = rest.subspan(size)) {
    const Result<Position> position = board_in(*game, rest);
    if (!position) return damaged("an entry is no position");
    entries.push_back({*position, bounds_in(rest.first(size).last(4))});
  }
  return Book::write(*game, entries);
}

}  // namespace

Result<std::vector<std::byte>> Book::upgraded(std::vector<std::byte> bytes) {
  if (const auto start = check_start(bytes); !start) return tl::unexpected(start.error());
  // The page and the package load only the book that they come with.
  if (!is_web && bytes[magic.size()] == std::byte{1}) return from_version_one(bytes);
  return bytes;
}

}  // namespace oxo::search
