// Workers solve the positions at the plan's depth, and minimax gives all those above. Below that
// depth a book holds only values, which is what a player needs to prove a move, and only for the
// positions that follow a slow one.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/book.hpp>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/searcher.hpp>
#include <unordered_map>
#include <unordered_set>

#include "jobs/trees.hpp"

namespace oxo::jobs {
namespace {

using search::Bounds;

class BookTree {
 public:
  BookTree(const Plan& plan, const Results& results, search::Budget& budget)
      : plan_(plan), results_(results), budget_(budget) {}

  Result<Round> round() {
    const Position root = canonical(plan_.root);
    if (const auto fits = check_size(root); !fits) return tl::unexpected(fits.error());
    const Bounds bounds = visit(root, plan_.plies);
    if (const auto grown = may_grow(); !grown) return tl::unexpected(grown.error());
    if (contradiction_) return fail(*contradiction_);

    Round round{std::move(jobs_), search::evaluation_of(bounds, root), {}};
    if (round.jobs.empty()) round.book = search::Book::write(root.game(), entries_);
    return round;
  }

 private:
  // Counting the positions takes a fraction of the time that making their jobs does.
  Result<void> check_size(const Position& root) {
    std::unordered_set<Position, PositionHash> seen{root};
    std::vector<const Position*> queue{&*seen.begin()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Position& position = *queue[next];
      if (position.stones() == root.stones() + plan_.plies) break;
      for (const Move move : position.moves()) {
        const Position after = canonical(position.play(move));
        if (after.is_over()) continue;
        if (const auto [place, is_new] = seen.insert(after); is_new) queue.push_back(&*place);
      }
      if (const auto grown = check_growth(queue.size(), budget_); !grown) return grown;
    }
    return {};
  }

  Result<void> may_grow() const { return check_growth(entries_.size(), budget_); }

  Bounds visit(const Position& position, int depth) {
    if (position.is_over() || !may_grow()) return search::bounds_by_rules(position);
    if (const auto seen = visited_.find(position); seen != visited_.end()) return seen->second;

    const Results::Entry known = results_.about(position);
    const search::Window window = depth >= 0 ? search::full_window : search::value_window;
    const bool is_answered = window.is_answered_by(known.bounds);
    if (depth <= 0 && !is_answered) jobs_.push_back(plan_.job(position, window));

    Bounds bounds = known.bounds;
    if (depth > 0 || (is_answered && std::cmp_greater_equal(known.nodes, plan_.slow_nodes))) {
      bounds = bounds & best_of_moves(position, depth);
    }
    if (bounds.lower > bounds.upper) {
      contradiction_ = fmt::format(
          "the result at {} contradicts those for its moves; delete it and them, and merge again",
          known.place);
      bounds = known.bounds;
    }
    entries_.push_back({position, bounds});
    return visited_[position] = bounds;
  }

  Bounds best_of_moves(const Position& position, int depth) {
    Bounds best{search::any_score.lower, search::any_score.lower};
    for (const Move move : search::ranked_moves(position)) {
      const Bounds after = -visit(canonical(position.play(move)), depth - 1);
      best = {std::max(best.lower, after.lower), std::max(best.upper, after.upper)};
    }
    return best;
  }

  const Plan& plan_;
  const Results& results_;
  search::Budget& budget_;
  std::unordered_map<Position, Bounds, PositionHash> visited_;
  std::vector<search::Book::Entry> entries_;
  std::vector<Job> jobs_;
  std::optional<std::string> contradiction_;
};

}  // namespace

Result<Round> book_round(const Plan& plan, const Results& results, search::Budget& budget) {
  return BookTree(plan, results, budget).round();
}

}  // namespace oxo::jobs
