#include "engine/tactics/board.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <oxo/internal/geometry.hpp>

namespace oxo::tactics {
namespace {

constexpr std::uint64_t turn_hash = 0x2545f4914f6cdd1d;
constexpr Line low_bits = 0x5555555555555555;

std::uint64_t stone_hash(int cell, Side side) {
  std::uint64_t hash = (2 * cell + static_cast<int>(side) + 1) * 0x9e3779b97f4a7c15;
  hash = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93;
  return hash ^ (hash >> 32);
}

// Calls `visit` with the place of each empty cell of `line` within `reach` of `along`.
void for_empty_places(Line line, int along, int reach, auto visit) {
  const Line from_first = ~Line{0} << 2 * std::max(0, along - reach);
  const Line to_last = (Line{4} << 2 * std::min(along + reach, Game::max_side - 1)) - 1;
  Line empty = (~(line | line >> 1) >> 2 * line_margin) & low_bits & from_first & to_last;
  for (; empty != 0; empty &= empty - 1) visit(std::countr_zero(empty) / 2);
}

}  // namespace

Board::Board(Game game)
    : game_(game),
      patterns_(game.k(), {game.is_exact_for(Side::x), game.is_exact_for(Side::o)}),
      stars_(game.cells()),
      referee_(game) {
  for (int direction = 0; direction < 4; ++direction) lay_out(direction);
  for (int cell = 0; cell < game_.cells(); ++cell) {
    empty_.add(cell);
    for (int direction = 0; direction < 4; ++direction) {
      const Place at = places_[cell][direction];
      refresh(cell, direction, lines_[at.line], at.along);
      for_empty_places(lines_[at.line], at.along, patterns_.reach(), [&](int other) {
        const int reached = cell + (other - at.along) * strides_[direction];
        stars_[cell].changed.add(reached);
        if (std::abs(other - at.along) < game_.k()) stars_[cell].near.add(reached);
      });
    }
  }
  gather_threats();
}

Board::Board(const Position& position) : Board(position.game()) { set_up(position); }

void Board::set_up(const Position& position) {
  for (int cell = 0; cell < game_.cells(); ++cell) {
    if (const auto stone = position.at(game_.cell(cell))) place(cell, *stone);
  }
  if (position.turn() != turn_) pass();
}

void Board::lay_out(int direction) {
  const Cell forwards = directions[direction];
  strides_[direction] = game_.index(forwards);
  for (int first = 0; first < game_.cells(); ++first) {
    if (game_.contains(step(game_.cell(first), forwards, -1))) continue;
    Line line = ~Line{0};
    std::uint8_t along = 0;
    for (Cell cell = game_.cell(first); game_.contains(cell); cell = step(cell, forwards)) {
      places_[game_.index(cell)][direction] = {static_cast<std::uint8_t>(lines_.size()), along};
      line ^= Line{3} << 2 * (line_margin + along++);
    }
    lines_.push_back(line);
  }
}

bool Board::is_playable(int cell) const {
  if (cell >= game_.cells() || !empty_.has(cell)) return false;
  if (game_.renju()) return turn_ == Side::o || !forbidden_.has(cell);
  return !game_.gravity() || cell < game_.columns() || !empty_.has(cell - game_.columns());
}

void Board::toggle(int cell, Side side) {
  for (const Place at : places_[cell]) {
    lines_[at.line] ^= Line{1} << (2 * (line_margin + at.along) + index(side));
  }
  hash_ ^= stone_hash(cell, side);
}

inline void Board::set_shapes(int cell, std::uint32_t shapes) {
  const Threats of_x = (*threat_table_)[shapes & UINT16_MAX];
  const Threats of_o = (*threat_table_)[shapes >> 16];
  shapes_[cell] = shapes;
  threats_[0][cell] = of_x;
  threats_[1][cell] = of_o;
}

inline void Board::refresh(int cell, int direction, Line line, int along) {
  constexpr std::uint32_t both_sides = (shape_count - 1) * 0x10001;
  const std::uint32_t both = patterns_.at(line, along);
  const std::uint32_t shapes =
      static_cast<std::uint32_t>(patterns_.shape(both & UINT16_MAX, Side::x)) |
      static_cast<std::uint32_t>(patterns_.shape(both >> 16, Side::o)) << 16;
  const int shift = shape_bits * direction;
  cell_patterns_[cell][direction] = both;
  set_shapes(cell, (shapes_[cell] & ~(both_sides << shift)) | shapes << shift);
}

void Board::gather_threats() {
  for (const int side : {0, 1}) {
    Threats any = 0;
    for (const Threats threats : threats_[side]) any |= threats;
    if (game_.gravity()) {
      const bool can_win =
          (any & threat::five) != 0 && !cells_with(static_cast<Side>(side), threat::five).empty();
      any = can_win ? threat::five : 0;
    }
    any_threats_[side] = any;
  }
}

void Board::place(int cell, Side side) {
  assert(empty_.has(cell));
  played_.push_back({cell, change_count_, any_threats_, near_stones_});
  constexpr int most_changes = 4 * Game::max_side;
  if (std::ssize(changes_) < change_count_ + most_changes) {
    changes_.resize(2 * (change_count_ + most_changes));
  }
  toggle(cell, side);
  stones_[index(side)].add(cell);
  empty_.remove(cell);
  near_stones_ |= stars_[cell].near;
  threats_[0][cell] = threats_[1][cell] = 0;

  Change* change = &changes_[change_count_];
#pragma GCC unroll 4
  for (std::uint16_t direction = 0; direction < 4; ++direction) {
    const Place at = places_[cell][direction];
    const Line line = lines_[at.line];
    const int stride = strides_[direction];
    for_empty_places(line, at.along, patterns_.reach(), [&](int along) {
      const auto other = static_cast<std::uint16_t>(cell + (along - at.along) * stride);
      *change++ = {other, direction, cell_patterns_[other][direction], shapes_[other]};
      refresh(other, direction, line, along);
    });
  }
  change_count_ = static_cast<int>(change - changes_.data());
  if (game_.renju()) [[unlikely]]
    find_forbidden(cell, side);
  gather_threats();
}

// The shapes show every cell that may make two fours or two threes, and the referee judges those.
// An overline has no shape, so it is looked for along the new stone's lines, and then remembered.
void Board::find_forbidden(int placed, Side side) {
  earlier_forbidden_.push_back(forbidden_);
  referee_.set(game_.cell(placed), side);
  Bits suspects = forbidden_;
  set_forbidden({});
  for (const int cell : cells_with(Side::x, threat::fork | threat::double_three))
    suspects.add(cell);
  for (int direction = 0; side == Side::x && direction < 4; ++direction) {
    const Place at = places_[placed][direction];
    for_empty_places(lines_[at.line], at.along, patterns_.reach(), [&](int along) {
      const int cell = placed + (along - at.along) * strides_[direction];
      if (referee_.length_at(game_.cell(cell), directions[direction]) > game_.k())
        suspects.add(cell);
    });
  }
  Bits found;
  for (const int cell : suspects& empty_) {
    if (referee_.forbids(game_.cell(cell))) found.add(cell);
  }
  set_forbidden(found);
}

void Board::set_forbidden(const Bits& cells) {
  for (const int cell : forbidden_& empty_) set_shapes(cell, shapes_[cell]);
  forbidden_ = cells;
  for (const int cell : cells) threats_[index(Side::x)][cell] = 0;
}

void Board::play(int cell) {
  assert(is_playable(cell));
  place(cell, turn_);
  pass();
}

void Board::undo() {
  const Played last = played_.back();
  played_.pop_back();
  pass();
  const Change* const end = changes_.data() + change_count_;
  for (const Change* change = &changes_[last.first_change]; change != end; ++change) {
    const Change old = *change;
    cell_patterns_[old.cell][old.direction] = old.patterns;
    set_shapes(old.cell, old.shapes);
  }
  change_count_ = last.first_change;
  toggle(last.cell, turn_);
  stones_[index(turn_)].remove(last.cell);
  empty_.add(last.cell);
  set_shapes(last.cell, shapes_[last.cell]);
  any_threats_ = last.any_threats;
  near_stones_ = last.near_stones;
  if (game_.renju()) [[unlikely]] {
    referee_.set(game_.cell(last.cell), std::nullopt);
    set_forbidden(earlier_forbidden_.back());
    earlier_forbidden_.pop_back();
  }
}

void Board::pass() {
  turn_ = opponent(turn_);
  hash_ ^= turn_hash;
}

Cells Board::cells_with(Side side, Threats wanted) const {
  static_assert(std::endian::native == std::endian::little && Game::max_cells % 8 == 0);
  Cells cells;
  for (int first = 0; first < game_.cells(); first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &threats_[index(side)][first], sizeof eight);
    for (eight &= wanted * 0x0101010101010101U; eight != 0;) {
      const int offset = std::countr_zero(eight) / 8;
      eight &= ~(std::uint64_t{0xff} << 8 * offset);
      if (!game_.gravity() || is_playable(first + offset)) cells.push_back(first + offset);
    }
  }
  return cells;
}

Shape Board::shape_at(int cell, Side side, int direction) const {
  const std::uint32_t shapes = shapes_[cell] >> (16 * index(side) + shape_bits * direction);
  return static_cast<Shape>(shapes % shape_count);
}

// A stone spoils a fork only on its cell, or on one that would complete one of its fours. The
// attacker would make a four there too, along the same line. But in renju a fork that seems to make
// two threes as well may be forbidden by a stone far away, which makes a false three true.
Cells Board::fork_defences() const {
  const Side attacker = opponent(turn_);
  Bits spoil_all = empty_;
  for (const int fork : cells_with(attacker, threat::fork)) {
    if (game_.renju() && attacker == Side::x &&
        (threats_at(fork, attacker) & threat::double_three) != 0)
      continue;
    Bits spoil;
    for (int direction = 0; direction < 4; ++direction) {
      if (shape_at(fork, attacker, direction) < Shape::four) continue;
      const Place at = places_[fork][direction];
      for_empty_places(lines_[at.line], at.along, game_.k() - 1, [&](int along) {
        const int cell = fork + (along - at.along) * strides_[direction];
        if (shape_at(cell, attacker, direction) >= Shape::four) spoil.add(cell);
      });
    }
    spoil_all &= spoil;
  }
  Cells cells = cells_with(turn_, threat::four);
  for (const int cell : spoil_all) {
    if ((threats_at(cell, turn_) & threat::four) == 0) cells.push_back(cell);
  }
  return cells;
}

}  // namespace oxo::tactics
