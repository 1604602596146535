#pragma once

#include <algorithm>
#include <vector>

namespace oxo {

/// A stable binary insertion sort by rising `key`, for lists of moves. Each use of a standard sort
/// adds about 1 KB to the page's compressed download.
template <class Item>
void sort_by(std::vector<Item>& items, const auto& key) {
  for (auto next = items.begin(); next != items.end(); ++next) {
    const Item item = *next;
    const auto place = std::ranges::upper_bound(items.begin(), next, key(item), {}, key);
    std::move_backward(place, next, next + 1);
    *place = item;
  }
}

}  // namespace oxo
