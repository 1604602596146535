#include <oxo/internal/searcher.hpp>
#include <oxo/solver.hpp>

namespace oxo {
namespace {

auto within(const Limits& limits, std::uint64_t& nodes, const auto& search) {
  search::Budget budget(limits);
  auto answer = search(budget);
  nodes = budget.nodes();
  return answer;
}

}  // namespace

Result<Solver> Solver::create(const SolverOptions& options) {
  return search::Searcher::create(options).map([](search::Searcher&& searcher) {
    return Solver(std::make_unique<search::Searcher>(std::move(searcher)));
  });
}

Solver::Solver(std::unique_ptr<search::Searcher> searcher) : searcher_(std::move(searcher)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Evaluation Solver::solve(const Position& position, const Limits& limits, Precision precision) {
  return within(limits, nodes_,
                [&](auto& budget) { return searcher_->solve(position, budget, precision); });
}

Analysis Solver::analyze(const Position& position, const Limits& limits, Precision precision) {
  return within(limits, nodes_,
                [&](auto& budget) { return searcher_->analyze(position, budget, precision); });
}

Result<Choice> Solver::choose(const Position& position, const Limits& limits, std::uint64_t seed) {
  return move(position, Level::perfect, limits, seed);
}

Result<Choice> Solver::move(const Position& position, Level level, const Limits& limits,
                            std::uint64_t seed) {
  return within(limits, nodes_,
                [&](auto& budget) { return searcher_->move(position, level, budget, seed); });
}

Result<Proof> Solver::prove(const Position& position, const Limits& limits) {
  return within(limits, nodes_, [&](auto& budget) { return searcher_->prove(position, budget); });
}

Result<void> Solver::load_book(std::vector<std::byte> bytes) {
  return searcher_->load_book(std::move(bytes));
}

void Solver::clear() { searcher_->clear(); }

}  // namespace oxo
