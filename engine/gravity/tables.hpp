#pragma once

#include "engine/gravity/config.hpp"
#include "engine/gravity/history.hpp"
#include "engine/gravity/recent_table.hpp"
#include "engine/gravity/table.hpp"

namespace oxo::gravity {

/// One thread's transposition tables. The plies that a position has left decide which holds it.
template <class Config>
class Tables {
  static constexpr int N = Config::words;
  using Key = Bitboard<N>;

 public:
  /// With fewer, a position is quicker to search than to look up.
  static constexpr int plies_for_recent = 5;
  static constexpr int plies_for_main = 17;

  History<N> history;

  Tables(const Config& config, Table<N>& main, std::span<std::byte> own_memory)
      : config_(config), main_(main), recent_(own_memory) {}

  /// Mirror images share a key in the opening. Later they hardly ever both occur.
  Key key_of(const Node<N>& node) const {
    const Shape<N>& shape = config_.shape();
    const Key key = node.key(shape);
    const bool is_opening = 3 * node.empty_cells >= 2 * shape.columns * shape.rows;
    return is_opening && config_.techniques.uses(Technique::symmetry)
               ? std::min(key, shape.mirrored(key))
               : key;
  }

  void prefetch(const Key& key, int plies) const {
    if (!config_.techniques.uses(Technique::prefetch)) return;
    __builtin_prefetch(is_main(plies) ? main_.address_of(key) : recent_.address_of(key));
  }

  Entry find(const Key& key, int plies) const {
    return is_main(plies) ? main_.find(key) : recent_.find(key);
  }

  void store(const Key& key, int plies, Entry entry) {
    if (is_main(plies)) {
      main_.store(key, entry);
      ++unreported_stores_;
    } else {
      recent_.store(key, entry);
    }
  }

  /// Reports this thread's stores, and says whether the main table should grow.
  bool is_crowded() {
    main_.count_stores(std::exchange(unreported_stores_, 0));
    return main_.is_crowded();
  }

  /// Does not clear the shared main table.
  void clear() {
    recent_.clear();
    history = {};
    unreported_stores_ = 0;
  }

 private:
  bool is_main(int plies) const {
    return plies >= plies_for_main || !config_.techniques.uses(Technique::recent_table);
  }

  const Config& config_;
  Table<N>& main_;
  RecentTable<N> recent_;
  std::uint64_t unreported_stores_ = 0;
};

}  // namespace oxo::gravity
