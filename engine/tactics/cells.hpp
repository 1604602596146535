#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <oxo/game.hpp>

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

}  // namespace oxo::tactics
