#include "engine/search/placement/placement.hpp"

#include <fmt/core.h>

#include "engine/search/placement/distance.hpp"
#include "engine/search/placement/prover/value_search.hpp"

namespace oxo::placement {
namespace {

using search::Bounds;
using search::Window;

/// The next score to test: the value first, then the quickest win that is still possible.
int next_score(Bounds bounds, Window window) {
  const int low = std::max(bounds.lower, window.alpha) + 1;
  const int high = std::min(bounds.upper, window.beta);
  if (low > 0) return high;
  if (high < 1) return low;
  return 1;
}

/// What to ask the prover first. A question about a quick win needs no value; one about a slow win
/// is often answered by it.
Window value_question(Window window, int empty_cells) {
  constexpr int quick_plies = 7;
  const int quick = std::max(search::win_score(empty_cells, quick_plies), 2);
  if (window.alpha + 1 >= quick || window.beta - 1 <= -quick) return window;
  return {std::clamp(window.alpha, -1, 0), std::clamp(window.beta, 0, 1)};
}

std::size_t half_of(std::span<std::byte> memory) { return memory.size() / 128 * 64; }

template <class W>
class PlacementMethod final : public search::Method {
 public:
  PlacementMethod(Game game, std::span<std::byte> memory, const Techniques& techniques)
      : uses_prover_(techniques.prover),
        board_(game),
        journal_(game, 0),
        values_(board_, memory.first(half_of(memory)), journal_, techniques),
        distances_(board_, memory.subspan(half_of(memory))) {}

  Bounds solve(const Position& position, Bounds known, Window window,
               search::Budget& budget) override {
    const State<W> state(board_, position);
    Bounds bounds = search::tightened(known & search::bounds_by_rules(position), position);
    if (uses_prover_) {
      const Window question = value_question(window, position.empty_cells());
      bounds = search::tightened(values_.solve(state, bounds, question, budget).bounds, position);
    }
    while (!window.is_answered_by(bounds) && !budget.is_spent()) {
      const int score = next_score(bounds, window);
      const std::optional<bool> reached = distances_.reaches(state, score, budget);
      if (!reached) break;
      bounds = *reached ? Bounds{score, bounds.upper} : Bounds{bounds.lower, score - 1};
      bounds = search::tightened(bounds, position);
    }
    return bounds;
  }

  void clear() override {
    values_.clear();
    distances_.clear();
  }

 private:
  bool uses_prover_;
  Board<W> board_;
  Journal journal_;
  ValueSearch<W> values_;
  DistanceSearch<W> distances_;
};

std::vector<Citation> grounds_of(const Finding& finding, Value value) {
  if (value == Value::draw) return {finding.mover, finding.waiter};
  return {value == Value::win ? finding.mover : finding.waiter};
}

}  // namespace

std::unique_ptr<search::Method> make_method(Game game, search::Resources resources,
                                            const Techniques& techniques) {
  return with_width(game, [&]<class W>(W) -> std::unique_ptr<search::Method> {
    return std::make_unique<PlacementMethod<W>>(game, resources.memory, techniques);
  });
}

std::vector<Move> ranked_moves(const Position& position) {
  if (position.is_over()) return {};
  const Board<Wide> board(position.game());
  const State<Wide> state(board, position);
  const Wide::Cells viable = viable_moves(board, state, forks(board, state.waiter));
  MoveStack stack;
  MoveList list(stack);
  Ordering<Wide>(board).rank_defences(state, state.empty, list);

  std::vector<Move> moves(list.size());
  for (int rank = 0; rank < list.size(); ++rank) moves[rank] = board.game().cell(list[rank]);
  for (const Wide::Cells& urgent : {viable, state.waiter.threats, state.mover.threats}) {
    std::ranges::stable_partition(moves,
                                  [&](Move move) { return urgent.has(board.game().index(move)); });
  }
  return moves;
}

Result<void> check_provable(Game game) {
  if (!game.gravity()) return {};
  return fail("proofs are for free-placement games only; leave out --proof under gravity");
}

Result<Proof> prove(const Position& position, search::Resources resources, search::Budget& budget,
                    const Techniques& techniques) {
  const Game& game = position.game();
  if (const auto provable = check_provable(game); !provable) return fail(provable.error().message);
  const std::size_t max_bytes = std::max<std::size_t>(resources.memory.size(), 64 << 20);
  Journal journal(game, max_bytes);
  if (position.is_over()) {
    const Value value = position.winner() ? Value::loss : Value::draw;
    return Proof{value, journal.proof(position, value, {})};
  }

  const Finding finding = with_width(game, [&]<class W>(W) {
    const Board<W> board(game);
    const Bounds anything{search::full_window.alpha, search::full_window.beta};
    return ValueSearch<W>(board, resources.memory, journal, techniques)
        .solve(State<W>(board, position), anything, search::value_window, budget);
  });
  const Bounds bounds = finding.bounds;
  if (!search::value_window.is_answered_by(bounds)) {
    if (!journal.is_full()) return Proof{};
    return fail(fmt::format("the proof outgrew {} MiB; pass a larger --memory", max_bytes >> 20));
  }
  const Value value =
      search::evaluation_of(bounds & search::bounds_by_rules(position), position).value;
  return Proof{value, journal.proof(position, value, grounds_of(finding, value))};
}

}  // namespace oxo::placement
