#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>
#include <oxo/game.hpp>
#include <utility>

#include "engine/core/bitboard.hpp"

namespace oxo::tactics {

/// A set of Game::index numbers.
using Bits = Bitboard<(Game::max_cells + 63) / 64>;

/// A list of cells, with no allocation.
template <class Item>
class CellList {
 public:
  void push_back(Item item) { items_[size_++] = item; }
  void keep_if(auto wanted) {
    size_ = static_cast<int>(std::remove_if(begin(), end(), std::not_fn(wanted)) - begin());
  }
  void resize(int size) { size_ = size; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item& operator[](int index) { return items_[index]; }
  const Item& operator[](int index) const { return items_[index]; }
  Item* begin() { return items_.data(); }
  Item* end() { return begin() + size_; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return begin() + size_; }

 private:
  int size_ = 0;
  std::array<Item, Game::max_cells> items_;
};

using Cells = CellList<std::int16_t>;

/// The members of a set, which are all below `end`, in rising order. It takes eight at a time with
/// no branch, which for dozens of members is quicker than a loop over the set.
inline Cells listed(const Bits& set, int end) {
  using Eight = std::array<std::int16_t, 8>;
  static constexpr auto tables = [] {
    std::pair<std::array<Eight, 256>, std::array<std::uint8_t, 256>> made{};
    for (int byte = 0; byte < 256; ++byte) {
      for (std::int16_t bit = 0; bit < 8; ++bit) {
        if ((byte >> bit) % 2 == 1) made.first[byte][made.second[byte]++] = bit;
      }
    }
    return made;
  }();
  static_assert(std::endian::native == std::endian::little && Game::max_cells % 8 == 0);
  using Vector [[gnu::vector_size(sizeof(Eight))]] = std::int16_t;
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(set.words);
  Cells cells;
  int count = 0;
  Vector first{};
  for (int at = 0; 8 * at < end; ++at, first += 8) {
    const Vector members = std::bit_cast<Vector>(tables.first[bytes[at]]) + first;
    std::memcpy(&cells[count], &members, sizeof members);
    count += tables.second[bytes[at]];
  }
  cells.resize(count);
  return cells;
}

}  // namespace oxo::tactics
