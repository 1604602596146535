#include "engine/heuristic/line_board.hpp"

#include <algorithm>
#include <cassert>

namespace oxo::heuristic {
namespace {

// By the stones that a line lacks. Further from completion, each stone adds a point.
int line_weight(int stones, int k) {
  constexpr std::array<int, 5> near_completion{0, 400, 90, 20, 4};
  const int missing = k - stones;
  if (stones == 0) return 1;
  return 1 + stones + (missing < std::ssize(near_completion) ? near_completion[missing] : 0);
}

std::uint64_t stone_hash(int cell, Side side) {
  std::uint64_t hash = (2 * cell + static_cast<int>(side) + 1) * 0x9e3779b97f4a7c15;
  hash = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93;
  return hash ^ (hash >> 32);
}

}  // namespace

LineBoard::LineBoard(const Position& position)
    : game_(position.game()),
      turn_(position.turn()),
      empty_cells_(game_.cells()),
      taken_(game_.cells()),
      index_(game_),
      lines_(index_.cells_of.size()) {
  heat_.fill(std::vector<std::uint64_t>(game_.cells()));
  for (int stones = 0; stones <= std::min(game_.k(), Game::max_side); ++stones) {
    const int missing = game_.k() - stones;
    const std::uint64_t count = missing >= 1 && missing <= 3 ? 1ULL << (24 + 8 * missing) : 0;
    heat_of_line_.push_back(count + line_weight(stones, game_.k()));
  }
  for (int number = 0; number < std::ssize(lines_); ++number) account(number, 1);
  for (int cell = 0; cell < game_.cells(); ++cell) {
    if (const auto stone = position.at(game_.cell(cell))) set(cell, *stone, 1);
  }
}

void LineBoard::account(int number, int sign) {
  const Line& line = lines_[number];
  for (const int side : {0, 1}) {
    if (line.blockers[side] > 0) continue;
    const std::uint64_t heat = heat_of_line_[line.stones[side]];
    for (const int cell : index_.cells_of[number]) heat_[side][cell] += sign * heat;
    weight_[side] += sign * static_cast<int>(heat & UINT32_MAX);
    if (const int missing = game_.k() - line.stones[side]; missing <= 3) {
      lines_lacking_[side][missing] += sign;
    }
  }
}

void LineBoard::set(int cell, Side side, int change) {
  for (const int number : index_.through[cell]) {
    account(number, -1);
    lines_[number].stones[index(side)] += change;
    lines_[number].blockers[index(opponent(side))] += change;
    account(number, 1);
  }
  for (const int number : index_.overrun_by[cell]) {
    account(number, -1);
    lines_[number].blockers[index(side)] += change;
    account(number, 1);
  }
  taken_[cell] += change;
  empty_cells_ -= change;
  hash_ ^= stone_hash(cell, side);
}

void LineBoard::play(int cell) {
  assert(is_playable(cell));
  set(cell, turn_, 1);
  turn_ = opponent(turn_);
}

void LineBoard::undo(int cell) {
  turn_ = opponent(turn_);
  set(cell, turn_, -1);
}

bool LineBoard::is_playable(int cell) const {
  if (taken_[cell]) return false;
  return !game_.gravity() || cell < game_.columns() || taken_[cell - game_.columns()];
}

std::vector<int> LineBoard::playable_cells() const {
  std::vector<int> cells;
  cells.reserve(empty_cells_);
  for (int cell = 0; cell < game_.cells(); ++cell) {
    if (is_playable(cell)) cells.push_back(cell);
  }
  return cells;
}

std::vector<int> LineBoard::cells_with(Side side, int missing, int lines) const {
  std::vector<int> cells;
  if (lines_lacking_[index(side)][missing] < lines) return cells;
  for (int cell = 0; cell < game_.cells(); ++cell) {
    if (lines_at(cell, side, missing) >= lines && is_playable(cell)) cells.push_back(cell);
  }
  return cells;
}

bool LineBoard::has_fork(Side side) const {
  if (game_.gravity()) return false;  // There, whether a threat can be played is the whole game.
  for (const int cell : cells_with(side, 2, 2)) {
    int first_partner = -1;
    for (const int number : index_.through[cell]) {
      const Line& line = lines_[number];
      if (line.stones[index(side)] != game_.k() - 2 || line.blockers[index(side)] > 0) continue;
      const int partner = *std::ranges::find_if(
          index_.cells_of[number], [&](int other) { return other != cell && !taken_[other]; });
      if (first_partner >= 0 && partner != first_partner) return true;
      first_partner = partner;
    }
  }
  return false;
}

std::vector<int> LineBoard::fork_defences() const {
  std::vector<int> cells = cells_with(opponent(turn_), 2);
  for (const int cell : cells_with(turn_, 2)) {
    if (lines_at(cell, opponent(turn_), 2) == 0) cells.push_back(cell);
  }
  return cells;
}

int LineBoard::weight_at(int cell, Side side) const {
  return static_cast<int>(heat_[index(side)][cell] & UINT32_MAX);
}

int LineBoard::promise(int cell) const {
  return 5 * weight_at(cell, turn_) + 4 * weight_at(cell, opponent(turn_));
}

std::vector<int> LineBoard::most_promising(std::vector<int> cells, int count) const {
  // The cell's number in the low bits makes the order total, and so the same on every platform.
  constexpr int room = 512;
  for (int& cell : cells) cell += promise(cell) * room;
  const auto kept = std::min<std::size_t>(count, cells.size());
  std::ranges::partial_sort(cells, cells.begin() + static_cast<int>(kept), std::greater{});
  cells.resize(kept);
  for (int& cell : cells) cell %= room;
  return cells;
}

int LineBoard::evaluation() const {
  return 5 * weight_[index(turn_)] - 4 * weight_[index(opponent(turn_))];
}

}  // namespace oxo::heuristic
