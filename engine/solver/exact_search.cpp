#include "engine/solver/exact_search.hpp"

#include <cassert>
#include <oxo/internal/difficulty.hpp>
#include <utility>

#include "engine/gravity/gravity.hpp"
#include "engine/prover/prover.hpp"
#include "engine/solver/line_search.hpp"

namespace oxo::search {
namespace {

std::unique_ptr<Method> fastest_sound_method(Game game, Resources resources) {
  if (gravity::supports(game)) return gravity::make_method(game, resources);
  if (placement::supports(game)) return prover::make_method(game, resources);
  return make_line_search(game);
}

}  // namespace

ThreatSequence ExactSearch::find_threat_sequence(const Position& position, Budget& budget) const {
  const bool is_wanted = difficulty_of(position) == Difficulty::unsolvable;
  if (!is_wanted || gravity::supports(position.game()) || budget.is_spent()) return {};
  constexpr std::uint64_t most_nodes = 2'000'000;
  Budget both(budget, 0.5, most_nodes);
  const auto score = [&](const std::vector<Move>& line) {
    return win_score(position.empty_cells(), static_cast<int>(line.size()));
  };
  Budget half(both, 0.5);
  if (const auto line = tactics::forced_loss(position, half, guide_); !line.empty()) {
    return {line, {any_score.lower, -score(line)}};
  }
  if (const auto line = tactics::forced_win(position, both, guide_); !line.empty()) {
    return {line, {score(line), any_score.upper}};
  }
  return {};
}

Bounds ExactSearch::probe(const Position& position, Window window, Budget& budget, Bounds known) {
  assert(window.alpha < window.beta);
  const Game& game = position.game();
  if (game.k() > std::max(game.columns(), game.rows())) return {0, 0};  // No line fits.

  known = known & bounds_by_rules(position);
  if (book_) known = known & book_->find(position).value_or(any_score);
  known = tightened(known, position);
  if (window.is_answered_by(known) || budget.is_spent()) return known;

  // Threats can settle a value, but seldom a distance.
  if (known.lower <= 0 && known.upper >= 0 && window.alpha <= 0 && window.beta >= 0) {
    known = tightened(known & find_threat_sequence(position, budget).bounds, position);
    if (window.is_answered_by(known)) return known;
  }
  known = known & method_for(game).solve(position, known, window, budget);
  assert(known.lower <= known.upper && (window.is_answered_by(known) || budget.is_spent()));
  return tightened(known, position);
}

Result<Proof> ExactSearch::prove(const Position& position, Budget& budget) {
  return require_proofs(position.game()).and_then([&] {
    return prover::prove(position, fresh_resources(), budget);
  });
}

Result<void> ExactSearch::load_book(std::vector<std::byte> bytes) {
  auto latest = Book::upgraded(std::move(bytes));
  const Result<Book> book = latest.and_then([](const auto& all) { return Book::open(all); });
  return book.and_then(&Book::check_blocks).map([&] {
    book_ = *book;
    loaded_book_ = std::move(*latest);  // The buffer that the book looks into moves with it.
  });
}

void ExactSearch::clear() {
  if (method_) method_->clear();
}

Resources ExactSearch::fresh_resources() {
  method_.reset();
  game_.reset();
  if (std::exchange(pages_used_, true)) pages_.reset();
  return {pages_.bytes(), threads_};
}

Method& ExactSearch::method_for(const Game& game) {
  if (game_ != game) {
    method_ = fastest_sound_method(game, fresh_resources());
    game_ = game;
  }
  return *method_;
}

}  // namespace oxo::search
