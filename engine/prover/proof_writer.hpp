#pragma once

#include <cstddef>
#include <cstdint>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <span>
#include <vector>

#include "engine/prover/lemma.hpp"

namespace oxo::placement {

/// Every step that the prover has proved, and the proof that is made from those that the
/// conclusion rests on. docs/proofs.md has the format.
class ProofWriter {
 public:
  using Bytes = std::vector<std::byte>;

  /// The answers of a step that is still being proved.
  struct Draft {
    Bytes answers;
    std::vector<Citation> premises;
  };

  /// A writer with no room records nothing.
  ProofWriter(Game game, std::size_t max_bytes) : game_(game), max_bytes_(max_bytes) {}

  bool is_recording() const { return max_bytes_ > 0; }
  bool is_full() const {
    return is_recording() &&
           bytes_.size() + premises_.size() * sizeof(Citation) + steps_.size() * sizeof(Offsets) >
               max_bytes_;
  }

  void cite(Draft& draft, Citation premise) const {
    if (is_recording()) draft.premises.push_back(premise);
  }

  template <class Cells>
  void add_forks(Draft& draft, const Cells& forks) const {
    if (!is_recording()) return;
    for (const int cell : forks) {
      put(draft.answers, fork_tag);
      put(draft.answers, cell);
    }
  }

  /// The pairing stands after the waiter's `reply`, or already where there is none.
  template <class Pairing>
  void add_pairing(Draft& draft, const Pairing& pairing, std::optional<int> reply) const {
    if (!is_recording()) return;
    put(draft.answers, reply ? reply_tag : pairing_tag);
    if (reply) put(draft.answers, *reply);
    put(draft.answers, pairing.cells().count() / 2);
    pairing.for_each_pair([&](const auto& pair) {
      for (const int cell : pair) put(draft.answers, cell);
    });
  }

  template <class Cells>
  Lemma<Cells> conclude(Claim claim, const Cells& mover, const Cells& waiter, const Draft& draft) {
    if (!is_recording()) return {mover};
    const Citation citation{static_cast<std::uint32_t>(steps_.size() - 1)};
    put(bytes_, static_cast<int>(claim));
    put_cells(bytes_, mover);
    put_cells(bytes_, waiter);
    bytes_.insert(bytes_.end(), draft.answers.begin(), draft.answers.end());
    premises_.insert(premises_.end(), draft.premises.begin(), draft.premises.end());
    steps_.push_back({bytes_.size(), premises_.size()});
    return {mover, citation};
  }

  Bytes proof(const Position& position, Value value, std::span<const Citation> grounds) const;

 private:
  enum Tag : std::uint8_t { end_tag, premise_tag, fork_tag, pairing_tag, reply_tag };

  /// Where a step begins, which is where the one before it ends.
  struct Offsets {
    std::size_t bytes = 0;
    std::size_t premises = 0;
  };

  static void put(Bytes& bytes, std::uint64_t number);

  template <class Cells>
  void put_cells(Bytes& bytes, const Cells& cells) const {
    const std::size_t start = bytes.size();
    bytes.resize(start + (game_.cells() + 7) / 8);
    for (const int cell : cells) bytes[start + cell / 8] |= std::byte{1} << (cell % 8);
  }

  std::span<const Citation> premises_of(std::size_t step) const;
  std::vector<bool> needed_for(std::span<const Citation> grounds) const;
  Bytes header(const Position& position, Value value) const;

  Game game_;
  std::size_t max_bytes_;
  Bytes bytes_;
  std::vector<Citation> premises_;
  std::vector<Offsets> steps_{Offsets()};
};

}  // namespace oxo::placement
