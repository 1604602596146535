#pragma once

#include <memory>
#include <new>
#include <oxo/internal/proof_search.hpp>

#include "base/platform.hpp"
#include "cli/failure.hpp"
#include "cli/io/scratch_file.hpp"
#include "cli/options/options.hpp"

namespace oxo::cli {

/// A ProofSearch with its own table, whose steps go to a temporary file.
class DiskProver {
 public:
  DiskProver(Game game, const SearchOptions& options)
      : game_(game), pages_(Pages::reserve(options.memory_mib << 20)) {
    if (!pages_) throw std::bad_alloc();
    search_ =
        need(ProofSearch::create(game, pages_->bytes(), usable_threads(options.threads), scratch_));
  }

  const Game& game() const { return game_; }

  /// The result of `call` on the search. A failure ends the command.
  auto use(const auto& call) {
    auto result = call(*search_);
    scratch_.refuse_if_failed();
    return need(std::move(result), Status::failed);
  }

 private:
  Game game_;
  std::optional<Pages> pages_;
  ScratchFile scratch_;
  std::unique_ptr<ProofSearch> search_;
};

}  // namespace oxo::cli
