#include "engine/prover/prover.hpp"

#include <fmt/core.h>

#include "engine/prover/value_search.hpp"

namespace oxo::placement {
namespace {

using search::Bounds;
using search::Window;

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
class ProverMethod final : public search::Method {
 public:
  ProverMethod(Game game, std::span<std::byte> memory, Techniques techniques)
      : board_(game),
        writer_(game, 0),
        values_(board_, memory.first(half_of(memory)), writer_, techniques),
        distance_memory_(memory.subspan(half_of(memory))) {}

  Bounds solve(const Position& position, Bounds known, Window window,
               search::Budget& budget) override {
    known = search::tightened(known & search::bounds_by_rules(position), position);
    const Window question = value_question(window, position.empty_cells());
    known = values_.solve(State<W>(board_, position), known, question, budget).bounds;
    if (window.is_answered_by(known)) return known;
    if (!distances_) distances_ = make_distance_method(board_.game(), {distance_memory_});
    return distances_->solve(position, known, window, budget);
  }

  void clear() override {
    values_.clear();
    if (distances_) distances_->clear();
  }

 private:
  Board<W> board_;
  ProofWriter writer_;
  ValueSearch<W> values_;
  std::span<std::byte> distance_memory_;
  std::unique_ptr<search::Method> distances_;  ///< Made when it is first needed.
};

std::vector<Citation> grounds_of(const Finding& finding, Value value) {
  if (value == Value::draw) return {finding.mover, finding.waiter};
  return {value == Value::win ? finding.mover : finding.waiter};
}

}  // namespace

std::unique_ptr<search::Method> make_method(Game game, search::Resources resources,
                                            Techniques techniques) {
  return with_width(game, [&]<class W>(W) -> std::unique_ptr<search::Method> {
    return std::make_unique<ProverMethod<W>>(game, resources.memory, techniques);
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

Result<Proof> prove(const Position& position, search::Resources resources, search::Budget& budget,
                    Techniques techniques) {
  const Game& game = position.game();
  assert(supports(game));
  const std::size_t max_bytes = std::max<std::size_t>(resources.memory.size(), 64 << 20);
  ProofWriter writer(game, max_bytes);
  if (position.is_over()) {
    const Value value = position.winner() ? Value::loss : Value::draw;
    return Proof{value, writer.proof(position, value, {})};
  }

  const Finding finding = with_width(game, [&]<class W>(W) {
    const Board<W> board(game);
    return ValueSearch<W>(board, resources.memory, writer, techniques)
        .solve(State<W>(board, position), search::any_score, search::value_window, budget);
  });
  const Bounds bounds = finding.bounds;
  if (!search::value_window.is_answered_by(bounds)) {
    if (!writer.is_full()) return Proof{};
    return fail(ErrorCode::memory_limit, fmt::format("the proof outgrew {} MiB", max_bytes >> 20));
  }
  const Value value =
      search::evaluation_of(bounds & search::bounds_by_rules(position), position).value;
  return Proof{value, writer.proof(position, value, grounds_of(finding, value))};
}

}  // namespace oxo::placement
