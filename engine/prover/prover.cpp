#include "engine/prover/prover.hpp"

#include "engine/prover/value_search.hpp"

namespace oxo::prover {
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
  ProverMethod(Game game, search::Resources resources, Techniques techniques)
      : board_(game),
        writer_(game),
        values_(board_, {resources.memory.first(half_of(resources.memory)), resources.threads},
                writer_, techniques),
        distance_memory_(resources.memory.subspan(half_of(resources.memory))) {}

  Bounds solve(const Position& position, Bounds known, Window window,
               search::Budget& budget) override {
    known = search::tightened(known & search::bounds_by_rules(position), position);
    const Window question = value_question(window, position.empty_cells());
    known = values_.solve(State<W>(board_, position), known, question, budget).bounds;
    if (window.is_answered_by(known)) return known;
    if (!distances_)
      distances_ = placement::make_distance_method(board_.game(), {distance_memory_});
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

}  // namespace

std::unique_ptr<search::Method> make_method(Game game, search::Resources resources,
                                            Techniques techniques) {
  return with_width(game, [&]<class W>(W) -> std::unique_ptr<search::Method> {
    return std::make_unique<ProverMethod<W>>(game, resources, techniques);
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

std::optional<std::vector<std::array<Cell, 2>>> find_pairing(const Position& position) {
  constexpr int recuts = 50;
  const Board<Wide> board(position.game());
  const State<Wide> state(board, position);
  Pairing<Wide> pairing(board);
  pairing.set_position(state.mover.live, state.empty);
  if (!pairing.find(recuts)) return std::nullopt;
  std::vector<std::array<Cell, 2>> pairs;
  pairing.for_each_pair([&](const Wide::Cells& pair) {
    pairs.push_back(
        {board.game().cell(pair.first()), board.game().cell(pair.without_first().first())});
  });
  return pairs;
}

}  // namespace oxo::prover
