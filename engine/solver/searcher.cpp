#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/requirements.hpp>
#include <oxo/internal/searcher.hpp>

#include "engine/heuristic/network.hpp"
#include "engine/prover/prover.hpp"
#include "engine/solver/analysis.hpp"
#include "engine/solver/choice.hpp"
#include "engine/solver/ladder.hpp"
#include "engine/solver/root_moves.hpp"

namespace oxo::search {

Result<Searcher> Searcher::create(const SolverOptions& options) {
  if (options.threads < 0 || options.threads > SolverOptions::max_threads) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("{} threads cannot search; give from 1 to {}, or 0 for every core",
                            options.threads, SolverOptions::max_threads));
  }
  std::optional<Book> book;
  if (options.use_book && !built_in_book().empty()) {
    const auto opened = Book::open(built_in_book());
    if (!opened) return tl::unexpected(opened.error());
    book = *opened;
  }
  constexpr std::size_t least_memory = 1024;
  auto pages = Pages::reserve(std::max(options.memory_bytes, least_memory));
  if (!pages) {
    return fail(ErrorCode::out_of_memory, fmt::format("this machine cannot spare {} MiB of memory",
                                                      options.memory_bytes >> 20));
  }
  // Every search touches the first page. Faulting in a huge page takes as long as fifty endgames.
  pages->bytes().front() = {};
  const int threads = usable_threads(options.threads);
  const std::size_t for_estimates = std::min(options.memory_bytes / 16, std::size_t{64} << 20);
  return Searcher(
      std::make_unique<ExactSearch>(std::move(*pages), threads, book, heuristic::best_evaluator),
      std::make_unique<heuristic::Engine>(for_estimates, threads));
}

Searcher::Searcher(std::unique_ptr<ExactSearch> exact, std::unique_ptr<heuristic::Engine> engine)
    : exact_(std::move(exact)), engine_(std::move(engine)) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

Evaluation Searcher::solve(const Position& position, Budget& budget, Precision precision) {
  Bounds bounds = any_score;
  // Under a limit the value comes first, so that it is there if the distance is out of reach.
  if (precision == Precision::value || !budget.is_unlimited()) {
    bounds = probe(position, value_window, budget);
  }
  if (precision == Precision::distance) bounds = probe(position, full_window, budget, bounds);

  Evaluation evaluation = evaluation_of(bounds, position);
  if (precision == Precision::value && !position.is_over()) evaluation.plies.reset();
  return evaluation;
}

Analysis Searcher::analyze(const Position& position, Budget& budget, Precision precision) {
  return search::analyze(*exact_, *engine_, position, budget, precision);
}

Result<Choice> Searcher::move(const Position& position, Level level, Budget& budget,
                              std::uint64_t seed) {
  if (level < Level::one || level > Level::testing) {
    return fail(ErrorCode::invalid_argument, "there is no such level");
  }
  return require_unfinished(position).map([&] {
    return level >= Level::perfect ? choose(*exact_, *engine_, position, level, budget, seed)
                                   : choose_fallibly(*exact_, position, level, budget, seed);
  });
}

Result<Proof> Searcher::prove(const Position& position, Budget& budget) {
  return exact_->prove(position, budget);
}

Result<void> Searcher::load_book(std::vector<std::byte> bytes) {
  return exact_->load_book(std::move(bytes));
}

void Searcher::clear() {
  exact_->clear();
  engine_->clear();
}

Bounds Searcher::probe(const Position& position, Window window, Budget& budget, Bounds known) {
  return exact_->probe(position, window, budget, known);
}

Bounds Searcher::score(const Position& position, Budget& budget) {
  Budget part(budget, 0.8);
  const Bounds value = probe(position, value_window, part);
  Budget for_distance(part, 1,
                      difficulty_of(position) == Difficulty::unsolvable ? 5000 : UINT64_MAX);
  return probe(position, full_window, for_distance, value);
}

std::vector<Move> Searcher::line(const Position& position, Bounds bounds, Budget& budget) {
  if (bounds.is_exact()) return best_line(*exact_, position, bounds.lower, budget);
  if (position.game().gravity() || (bounds.lower <= 0 && bounds.upper >= 0)) return {};
  return bounds.lower > 0 ? tactics::forced_win(position, budget, exact_->guide())
                          : tactics::forced_loss(position, budget, exact_->guide());
}

MovesReaching Searcher::moves_reaching(const Position& position, int score, Budget& budget,
                                       int enough) {
  RootMoves root(*exact_, position, natural_order(position));
  if (score == 1) root.follow_threats(budget);
  root.settle(at_least(score), budget, enough);
  return {root.reaching(score), root.is_settled(at_least(score))};
}

// It starts from the last position, which is easy and fills the table for earlier ones. It works in
// rounds with a growing node cap, so that one unsolvable position cannot use all the budget.
void Searcher::probe_game(std::span<const Position> positions, Window window, Budget& budget,
                          std::span<Bounds> bounds) {
  const auto is_settled = [&](Bounds known) { return window.is_answered_by(known); };
  const int last = static_cast<int>(positions.size()) - 1;
  std::uint64_t node_cap = 1000;
  do {
    for (int ply = last; ply >= 0; --ply) {
      Bounds& known = bounds[ply];
      if (ply < last) known.lower = std::max(known.lower, -bounds[ply + 1].upper);
      if (ply > 0) known.lower = std::max(known.lower, -bounds[ply - 1].upper);
      Budget part(budget, 1, node_cap);
      known = probe(positions[ply], window, part, known);
    }
    node_cap *= 8;
  } while (!budget.is_spent() && !std::ranges::all_of(bounds, is_settled));
}

std::vector<Estimate> Searcher::estimate(const Position& position, Budget& budget,
                                         const heuristic::Request& request) {
  return engine_->search(position, budget, request);
}

std::optional<std::vector<std::array<Cell, 2>>> find_pairing(const Position& position) {
  return placement::supports(position.game()) ? prover::find_pairing(position) : std::nullopt;
}

std::vector<Move> ranked_moves(const Position& position) {
  return placement::supports(position.game()) ? prover::ranked_moves(position)
                                              : tactics::ranked_moves(position);
}

}  // namespace oxo::search
