#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/probe.hpp>
#include <oxo/internal/requirements.hpp>
#include <oxo/solver.hpp>

#include "engine/solver/analysis.hpp"
#include "engine/solver/best_line.hpp"
#include "engine/solver/choice.hpp"
#include "engine/solver/exact_search.hpp"
#include "engine/solver/ladder.hpp"

namespace oxo {

Result<Solver> Solver::create(const SolverOptions& options) {
  if (options.threads < 0 || options.threads > SolverOptions::max_threads) {
    return fail(ErrorCode::invalid_argument,
                fmt::format("{} threads cannot search; give from 1 to {}, or 0 for every core",
                            options.threads, SolverOptions::max_threads));
  }
  std::optional<search::Book> book;
  if (options.use_book && !search::built_in_book().empty()) {
    const auto opened = search::Book::open(search::built_in_book());
    if (!opened) return tl::unexpected(opened.error());
    book = *opened;
  }
  constexpr std::size_t least_memory = 1024;
  auto pages = Pages::reserve(std::max(options.memory_bytes, least_memory));
  if (!pages) {
    return fail(ErrorCode::out_of_memory, fmt::format("this machine cannot spare {} MiB of memory",
                                                      options.memory_bytes >> 20));
  }
  // Every search needs the first page. A huge one takes the system longer than fifty endgames do.
  pages->bytes().front() = {};
  const int threads = usable_threads(options.threads);
  const std::size_t for_estimates = std::min(options.memory_bytes / 16, std::size_t{64} << 20);
  return Solver(std::make_unique<search::ExactSearch>(std::move(*pages), threads, book),
                std::make_unique<heuristic::Engine>(for_estimates, threads));
}

Solver::Solver(std::unique_ptr<search::ExactSearch> exact,
               std::unique_ptr<heuristic::Engine> engine)
    : exact_(std::move(exact)), engine_(std::move(engine)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Evaluation Solver::solve(const Position& position, const Limits& limits, Precision precision) {
  search::Budget budget(limits);
  search::Bounds bounds = search::any_score;
  // Under a limit the value comes first, so that it is there if the distance is out of reach.
  if (precision == Precision::value || !budget.is_unlimited()) {
    bounds = exact_->probe(position, search::value_window, budget);
  }
  if (precision == Precision::distance) {
    bounds = exact_->probe(position, search::full_window, budget, bounds);
  }
  nodes_ = budget.nodes();

  Evaluation evaluation = search::evaluation_of(bounds, position);
  if (precision == Precision::value && !position.is_over()) evaluation.plies.reset();
  return evaluation;
}

Analysis Solver::analyze(const Position& position, const Limits& limits, Precision precision) {
  search::Budget budget(limits);
  Analysis analysis = search::analyze(*exact_, *engine_, position, budget, precision, estimates_);
  nodes_ = budget.nodes();
  return analysis;
}

Result<Choice> Solver::choose(const Position& position, const Limits& limits, std::uint64_t seed) {
  return move(position, Level::perfect, limits, seed);
}

Result<Choice> Solver::move(const Position& position, Level level, const Limits& limits,
                            std::uint64_t seed) {
  return require_unfinished(position).map([&] {
    search::Budget budget(limits);
    const Choice choice = level == Level::perfect
                              ? search::choose(*exact_, *engine_, position, budget, seed)
                              : search::choose_fallibly(*exact_, position, level, budget, seed);
    nodes_ = budget.nodes();
    return choice;
  });
}

Result<Proof> Solver::prove(const Position& position, const Limits& limits) {
  search::Budget budget(limits);
  Result<Proof> proof = exact_->prove(position, budget);
  nodes_ = budget.nodes();
  return proof;
}

Result<void> Solver::load_book(std::vector<std::byte> bytes) {
  return exact_->load_book(std::move(bytes));
}

void Solver::clear() {
  exact_->clear();
  engine_->clear();
}

search::Bounds search::probe(Solver& solver, const Position& position, Window window,
                             Budget& budget, Bounds known) {
  return solver.exact_->probe(position, window, budget, known);
}

std::vector<Move> search::best_line(Solver& solver, const Position& position, int score,
                                    Budget& budget) {
  return best_line(*solver.exact_, position, score, budget);
}

}  // namespace oxo
