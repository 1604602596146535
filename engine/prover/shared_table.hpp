#pragma once

#include <memory>
#include <vector>

#include "base/spin_lock.hpp"
#include "engine/core/method.hpp"
#include "engine/prover/lemma_table.hpp"

namespace oxo::prover {

/// The lemma table that the prover's threads share. Mirror images share an entry. It is sharded by
/// the waiter's stones, so that two threads seldom want the same lock.
template <class W>
class SharedTable {
 public:
  using Cells = typename W::Cells;

  SharedTable(const Board<W>& board, search::Resources resources, Techniques techniques)
      : board_(board), techniques_(techniques), is_shared_(resources.threads > 1) {
    constexpr std::size_t least_size = 1 << 16;
    const std::size_t most = !is_web && is_shared_ ? 8 * resources.threads : 1;
    const std::size_t count =
        std::clamp<std::size_t>(resources.memory.size() / least_size, 1, most);
    const std::size_t size = resources.memory.size() / count / 64 * 64;
    for (std::size_t i = 0; i < count; ++i) {
      parts_.push_back(
          std::make_unique<Part>(board, resources.memory.subspan(i * size, size), techniques));
    }
  }

  void clear() {
    for (const auto& part : parts_) part->table.clear();
  }

  std::optional<Lemma<Cells>> find(Claim claim, const Cells& mover, const Cells& waiter) {
    return with(mover, waiter, [&](auto& table, auto view) { return table.find(claim, view); });
  }

  /// `work` is the number of nodes that the lemma cost. It must cite its step with no symmetry.
  void store(Claim claim, const Lemma<Cells>& lemma, const Cells& waiter, std::uint64_t work) {
    with(lemma.mover, waiter,
         [&](auto& table, auto view) { table.store(claim, view, lemma.citation.step, work); });
  }

  /// Whether a narrow search of at least this `breadth` has already found no win for the mover.
  bool found_no_win(const Cells& mover, const Cells& waiter, int breadth) {
    return with(mover, waiter,
                [&](auto& table, auto view) { return table.found_no_win(view, breadth); });
  }

  void store_no_win(const Cells& mover, const Cells& waiter, int breadth, std::uint64_t work) {
    with(mover, waiter, [&](auto& table, auto view) { table.store_no_win(view, breadth, work); });
  }

 private:
  struct alignas(64) Part {
    Part(const Board<W>& board, std::span<std::byte> memory, Techniques techniques)
        : table(board, memory, techniques) {}

    SpinLock lock;
    LemmaTable<W> table;
  };

  auto with(const Cells& mover, const Cells& waiter, const auto& use) {
    const auto view = techniques_.uses(Technique::symmetry)
                          ? board_.least_view(waiter, mover)
                          : typename Board<W>::View{waiter, mover};
    if (is_web || !is_shared_) return use(parts_.front()->table, view);
    Part& part = *parts_[place_among(view.first.quick_hash(), parts_.size())];
    const SpinLock::Guard guard(part.lock);
    return use(part.table, view);
  }

  const Board<W>& board_;
  Techniques techniques_;
  bool is_shared_;
  std::vector<std::unique_ptr<Part>> parts_;
};

}  // namespace oxo::prover
