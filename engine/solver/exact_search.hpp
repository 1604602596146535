#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <oxo/internal/book.hpp>
#include <oxo/proof.hpp>
#include <vector>

#include "base/platform.hpp"
#include "engine/core/method.hpp"
#include "engine/tactics/threat_search.hpp"

namespace oxo::search {

/// A proved end of the game by threats, for either side.
struct ThreatSequence {
  std::vector<Move> line;  ///< Against the defence that lasts longest. Empty if none was found.
  Bounds bounds = any_score;
};

/// Proves bounds on any position's score: by the rules, the book, threats, or its game's exact
/// method.
class ExactSearch {
 public:
  ExactSearch(Pages pages, int threads, std::optional<Book> book, tactics::MakeEvaluator make)
      : pages_(std::move(pages)), threads_(threads), book_(book), guide_(make) {}

  /// Narrows `known` until it answers `window`, or `budget` runs out.
  Bounds probe(const Position& position, Window window, Budget& budget, Bounds known = any_score);

  /// Looks only where the exact methods would not find it sooner, and takes at most half of
  /// `budget`.
  ThreatSequence find_threat_sequence(const Position& position, Budget& budget) const;

  Result<Proof> prove(const Position& position, Budget& budget);
  Result<void> load_book(std::vector<std::byte> bytes);

  const std::optional<Book>& book() const { return book_; }

  /// Orders the threat search's moves.
  tactics::MakeEvaluator guide() const { return guide_; }

  /// Forgets all earlier work.
  void clear();

 private:
  /// Ends the current method, and lends its memory and threads until the next probe.
  Resources fresh_resources();
  Method& method_for(const Game& game);

  Pages pages_;
  bool pages_used_ = false;
  int threads_;
  std::vector<std::byte> loaded_book_;
  std::optional<Book> book_;
  tactics::MakeEvaluator guide_;
  std::optional<Game> game_;
  std::unique_ptr<Method> method_;
};

}  // namespace oxo::search
