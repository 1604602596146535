#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <oxo/game.hpp>

namespace oxo::heuristic {

/// Game::index numbers, a bit each.
class CellSet {
 public:
  bool has(int cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
  void add(int cell) { words_[word_of(cell)] |= bit_of(cell); }
  void remove(int cell) { words_[word_of(cell)] &= ~bit_of(cell); }

  CellSet operator|(const CellSet& other) const {
    return combined(other, [](auto a, auto b) { return a | b; });
  }
  CellSet operator&(const CellSet& other) const {
    return combined(other, [](auto a, auto b) { return a & b; });
  }
  CellSet operator^(const CellSet& other) const {
    return combined(other, [](auto a, auto b) { return a ^ b; });
  }
  bool operator==(const CellSet&) const = default;

  void for_each(auto visit) const {
    for (int word = 0; word < word_count; ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit(64 * word + std::countr_zero(bits));
      }
    }
  }

 private:
  static constexpr int word_count = (Game::max_cells + 63) / 64;

  static unsigned word_of(unsigned cell) { return cell / 64; }
  static std::uint64_t bit_of(unsigned cell) { return std::uint64_t{1} << cell % 64; }

  CellSet combined(const CellSet& other, auto combine) const {
    CellSet set;
    for (int word = 0; word < word_count; ++word) {
      set.words_[word] = combine(words_[word], other.words_[word]);
    }
    return set;
  }

  std::array<std::uint64_t, word_count> words_{};
};

/// The same in an order, with no allocation.
template <class Item>
class CellList {
 public:
  void push_back(Item item) { items_[size_++] = item; }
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

}  // namespace oxo::heuristic
