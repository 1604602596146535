#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <oxo/internal/proof_format.hpp>
#include <oxo/internal/streams.hpp>
#include <span>
#include <vector>

#include "base/spin_lock.hpp"
#include "engine/prover/lemma.hpp"

namespace oxo::prover {

/// Keeps every step that the prover has proved in a scratch, and writes out those that a conclusion
/// rests on. Threads may add steps at the same time.
class ProofWriter {
 public:
  using Bytes = proof_format::Bytes;

  /// The answers of a step that is still being proved.
  struct Draft {
    Bytes answers;
    std::vector<Citation> premises;
  };

  /// Without a scratch it records nothing.
  explicit ProofWriter(Game game, Scratch* scratch = nullptr) : game_(game), scratch_(scratch) {}

  bool is_recording() const { return scratch_ != nullptr; }
  bool has_failed() const { return has_failed_.load(std::memory_order_relaxed); }

  void cite(Draft& draft, Citation premise) const {
    if (is_recording()) draft.premises.push_back(premise);
  }

  template <class Cells>
  void add_forks(Draft& draft, const Cells& forks) const {
    if (!is_recording()) return;
    for (const int cell : forks) {
      proof_format::put(draft.answers, proof_format::fork_tag);
      proof_format::put(draft.answers, cell);
    }
  }

  /// The pairing stands after the waiter's `reply`, or already where there is none.
  template <class Pairing>
  void add_pairing(Draft& draft, const Pairing& pairing, std::optional<int> reply) const {
    using namespace proof_format;
    if (!is_recording()) return;
    const auto& rings = pairing.rings();
    const Tag tag = reply ? reply_tag : pairing_tag;
    put(draft.answers, rings.tokens().any() ? rings_tag : tag);
    if (reply) put(draft.answers, *reply);
    put(draft.answers, pairing.pair_count());
    pairing.for_each_pair([&](const auto& pair) {
      for (const int cell : pair) put(draft.answers, cell);
    });
    if (rings.tokens().none()) return;
    put(draft.answers, rings.tokens().count());
    for (const int token : rings.tokens()) {
      const std::vector<int> cells = rings.cells_of(token);
      put(draft.answers, cells.size());
      for (const int cell : cells) put(draft.answers, cell);
    }
  }

  template <class Cells>
  Lemma<Cells> conclude(Claim claim, const Cells& mover, const Cells& waiter, const Draft& draft) {
    if (!is_recording()) return {mover};
    const SpinLock::Guard guard(lock_);
    record_.assign(sizeof(Head), {});
    proof_format::put(record_, static_cast<int>(claim));
    proof_format::put_cells(record_, game_, mover);
    proof_format::put_cells(record_, game_, waiter);
    return {mover, finish_record(draft)};
  }

  /// Begins a new proof with the steps that `grounds` rest on, and returns how many they are.
  std::uint64_t select(std::span<const Citation> grounds);

  /// Writes those steps, and then the citations of the `grounds` if it `concludes`.
  void write(std::span<const Citation> grounds, bool concludes, const ByteSink& sink);

 private:
  /// In the scratch, a step is this, its premises' citations after its other bytes.
  struct Head {
    std::uint64_t number = 0;  ///< From 1 and through all the proofs, once it has been selected.
    std::uint32_t bytes = 0;
    std::uint32_t premises = 0;
  };

  Citation finish_record(const Draft& draft);
  void read(std::uint64_t offset, std::span<std::byte> bytes);
  Head head_of(std::uint64_t step);
  std::vector<Citation> premises_of(std::uint64_t step, const Head& head);
  void select_step(std::uint64_t step, std::uint64_t earlier);
  std::uint64_t write_step(std::uint64_t step, Bytes& pending, const ByteSink& sink);

  Game game_;
  Scratch* scratch_;
  SpinLock lock_;
  std::atomic<bool> has_failed_ = false;
  Bytes record_;
  std::uint64_t size_ = 0;
  std::uint64_t selected_ = 0;
  std::uint64_t written_ = 0;
};

}  // namespace oxo::prover
