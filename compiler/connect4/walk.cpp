#include "compiler/connect4/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <oxo/notation.hpp>
#include <vector>

#include "compiler/chip_board.hpp"

namespace oxo::compiler::connect4 {
namespace {

constexpr int columns = 7;
constexpr int cells = 42;
constexpr std::uint64_t full_board = (std::uint64_t{1} << cells) - 1;
constexpr std::uint64_t first_column = full_board / 0x7F;

using Positions = std::vector<Stones>;

void remove_duplicates(Positions& positions) {
  std::ranges::sort(positions);
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
}

tl::unexpected<Error> not_won(std::string_view what, Stones stones) {
  return fail(fmt::format("the chip {} {}", what, to_string(position_of(stones))));
}

/// The positions after the chip's moves, but for those that it has won.
Result<Positions> after_chip(const Positions& positions, const ChipMove& chip_move) {
  Positions next;
  for (const Stones stones : positions) {
    const Result<int> cell = chip_move(stones);
    if (!cell) return tl::unexpected(cell.error());
    if (*cell < 0 || stones.landing(*cell % columns) != *cell) {
      return not_won("makes an illegal move in", stones);
    }
    if (!stones.after(*cell).is_lost()) next.push_back(stones.after(*cell));
  }
  remove_duplicates(next);
  return next;
}

Result<Positions> after_replies(const Positions& positions) {
  Positions next;
  for (const Stones stones : positions) {
    if ((stones.mine | stones.theirs) == full_board) return not_won("draws in", stones);
    for (int column = 0; column < columns; ++column) {
      const std::optional<int> cell = stones.landing(column);
      if (!cell) continue;
      const Stones reply = stones.after(*cell);
      if (reply.is_lost()) return not_won("loses in", reply);
      if ((reply.mine | reply.theirs) == full_board) return not_won("draws in", reply);
      next.push_back(reply);
    }
  }
  remove_duplicates(next);
  return next;
}

}  // namespace

Game game() { return *Game::create(columns, cells / columns, 4, true); }

std::optional<int> Stones::landing(int column) const {
  const std::uint64_t empty = first_column << column & ~(mine | theirs);
  if (empty == 0) return {};
  return static_cast<int>(std::bit_width(empty)) - 1;
}

bool Stones::is_lost() const {
  const auto line_starts = [this](int stride) {
    return theirs & theirs >> stride & theirs >> 2 * stride & theirs >> 3 * stride;
  };
  constexpr std::uint64_t left_four = first_column * 0x0F;
  return (line_starts(columns) | ((line_starts(1) | line_starts(columns + 1)) & left_four) |
          (line_starts(columns - 1) & left_four << 3)) != 0;
}

Position position_of(Stones stones) {
  return compiler::position_of(game(), stones.mine, stones.theirs);
}

// A ply at a time, so that only the positions of one ply are ever in memory.
Result<std::size_t> walk(const ChipMove& chip_move, Stones start) {
  std::size_t count = 0;
  for (Positions positions{start}; !positions.empty();) {
    count += positions.size();
    Result<Positions> next = after_chip(positions, chip_move).and_then(after_replies);
    if (!next) return tl::unexpected(next.error());
    positions = std::move(*next);
  }
  return count;
}

}  // namespace oxo::compiler::connect4
