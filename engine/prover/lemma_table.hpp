#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "engine/core/growing_table.hpp"
#include "engine/core/techniques.hpp"
#include "engine/prover/board.hpp"
#include "engine/prover/lemma.hpp"

namespace oxo::prover {

/// Lemmas in hash chains over an array that fills from the front.
///
/// A lemma that the mover cannot win is filed under the waiter's stones alone, so that it serves
/// every position whose mover has no stone in the lemma's zone, and not just the one it came from.
template <class W>
class LemmaTable {
 public:
  using Cells = typename W::Cells;
  using View = typename Board<W>::View;  ///< The waiter's stones first.

  LemmaTable(const Board<W>& board, std::span<std::byte> memory, Techniques techniques)
      : board_(board), techniques_(techniques) {
    const std::size_t capacity =
        std::min<std::size_t>(memory.size() / (sizeof(Entry) + sizeof(Link)), 1U << 31U);
    entries_ = {reinterpret_cast<Entry*>(memory.data()), capacity};
    heads_ = {reinterpret_cast<Link*>(entries_.data() + capacity), capacity};
    clear();
  }

  void clear() {
    size_ = 0;
    relink(first_chains);
  }

  std::optional<Lemma<Cells>> find(Claim claim, const View& view) {
    const Entry* entry = find(kind_of(claim), view);
    if (entry == nullptr) return {};
    return Lemma<Cells>{board_.image(board_.between(0, view.symmetry), entry->mover),
                        {entry->detail, static_cast<std::uint64_t>(
                                            board_.between(entry->symmetry, view.symmetry))}};
  }

  void store(Claim claim, const View& view, std::uint64_t step, std::uint64_t work) {
    add(kind_of(claim), view, step, work);
  }

  bool found_no_win(const View& view, int breadth) {
    const Entry* entry = find(Kind::no_win_found, view);
    return entry != nullptr && std::cmp_greater_equal(entry->detail, breadth);
  }

  void store_no_win(const View& view, int breadth, std::uint64_t work) {
    if (Entry* entry = find(Kind::no_win_found, view)) {
      entry->detail = breadth;
    } else {
      add(Kind::no_win_found, view, breadth, work);
    }
  }

 private:
  /// One more than an entry's index, or zero at the end of a chain.
  using Link = std::uint32_t;

  enum class Kind : std::uint8_t { cannot_win, loses, no_win_found };

  struct Entry {
    Cells waiter;
    Cells mover;
    std::uint64_t detail;  ///< The step in the writer, or the breadth of the search.
    Link next;
    std::uint8_t symmetry;  ///< What turns the step into this entry.
    Kind kind;
    std::uint8_t worth;  ///< The logarithm of its work.
  };

  static constexpr std::size_t first_chains = 256;

  /// Some chains are long. Recently used entries are at the front, so only those are searched.
  static constexpr int max_links = 32;

  static Kind kind_of(Claim claim) { return static_cast<Kind>(claim); }

  Link& head_of(Kind kind, const Cells& mover, const Cells& waiter) {
    const bool shared = kind == Kind::cannot_win && techniques_.uses(Technique::zones);
    return heads_[place_among(waiter.hash(shared ? 0 : mover.hash()), chains_)];
  }

  Entry* find(Kind kind, const View& view) {
    Link& head = head_of(kind, view.second, view.first);
    Link* link = &head;
    for (int links = 0; *link != 0 && links < max_links; ++links) {
      Entry& entry = entries_[*link - 1];
      if (entry.waiter == view.first && entry.kind == kind && view.second.within(entry.mover)) {
        const Link found = std::exchange(*link, entry.next);
        entry.next = std::exchange(head, found);
        return &entry;
      }
      link = &entry.next;
    }
    return nullptr;
  }

  void add(Kind kind, const View& view, std::uint64_t detail, std::uint64_t work) {
    if (!techniques_.uses(Technique::table)) return;
    if (size_ == entries_.size()) forget_cheaper_half();
    if (size_ == chains_) relink(chains_ * 4);
    entries_[size_] = {view.first,
                       view.second,
                       detail,
                       0,
                       static_cast<std::uint8_t>(view.symmetry),
                       kind,
                       static_cast<std::uint8_t>(std::bit_width(work))};
    link(size_++);
  }

  void link(std::size_t index) {
    Entry& entry = entries_[index];
    entry.next = std::exchange(head_of(entry.kind, entry.mover, entry.waiter), index + 1);
  }

  void relink(std::size_t chains) {
    chains_ = std::min(chains, heads_.size());
    std::fill_n(heads_.begin(), chains_, 0);
    for (std::size_t index = 0; index < size_; ++index) link(index);
  }

  void forget_cheaper_half() {
    std::array<std::size_t, 65> room{};
    for (const Entry& entry : entries_) ++room[entry.worth];
    std::size_t left = size_ / 2;
    for (std::size_t worth = room.size(); worth-- > 0;) {
      room[worth] = std::min(room[worth], left);
      left -= room[worth];
    }
    size_ = 0;
    for (const Entry& entry : entries_) {
      if (room[entry.worth] == 0) continue;
      --room[entry.worth];
      entries_[size_++] = entry;
    }
    relink(chains_);
  }

  const Board<W>& board_;
  Techniques techniques_;
  std::span<Entry> entries_;
  std::span<Link> heads_;
  std::size_t size_ = 0;
  std::size_t chains_ = 0;
};

}  // namespace oxo::prover
