#pragma once

// An evaluator is written as plain loops, and compiled here once for each width of vector.
// Clang flattens only one level of calls, so what those functions call must be OXO_INLINE.

#include "engine/heuristic/network.hpp"

namespace oxo::heuristic {

#ifdef __x86_64__

template <class Portable>
class WithAvx2 final : public Portable {
 public:
  using Portable::Portable;

  [[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] int value() override { return Portable::value(); }
  [[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] RatedCells rate(const Cells& cells) override {
    return Portable::rate(cells);
  }
};

template <class Portable>
class WithAvx512 final : public Portable {
 public:
  using Portable::Portable;

  [[gnu::target("avx512bw,bmi,bmi2"), gnu::flatten]] int value() override {
    return Portable::value();
  }
  [[gnu::target("avx512bw,bmi,bmi2"), gnu::flatten]] RatedCells rate(const Cells& cells) override {
    return Portable::rate(cells);
  }
};

#endif

template <class Portable>
std::unique_ptr<Evaluator> make_vectorized([[maybe_unused]] Vectors vectors, const Board& board,
                                           const auto& network) {
#ifdef __x86_64__
  if (vectors == Vectors::avx512) return std::make_unique<WithAvx512<Portable>>(board, network);
  if (vectors == Vectors::avx2) return std::make_unique<WithAvx2<Portable>>(board, network);
#endif
  return std::make_unique<Portable>(board, network);
}

}  // namespace oxo::heuristic
