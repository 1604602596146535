// Samples for engine/prover/defence.weights. It plays random attacks against the defence until that
// has a pairing, and then goes back along the game, measuring the likeliest replies until they cost
// too much.

#include <ranges>

#include "engine/prover/prover.hpp"
#include "engine/prover/value_search.hpp"
#include "train/generators/policy.hpp"

namespace oxo::train {
namespace {

using namespace prover;
using Cells = Medium::Cells;

/// A board, and the means to search it.
struct Arena {
  Game game;
  DefencePolicy network;
  Board<Medium> board{game};
  Pages memory = Pages::reserve(16 << 20).value();
  SharedTable<Medium> lemmas{board, {memory.bytes()}, {}};
  ProofWriter writer{game};
  Prover<Medium> proofs{board, lemmas, writer, {}, network};
  Ordering<Medium> ordering{board, network};
  Pairing<Medium> pairing{board};
  InputFeatures<Medium> inputs{game};
  State<Medium> start{board, Position(game)};
  MoveStack stack;

  Cells moves_of(const State<Medium>& state) const {
    if (state.mover.threats.any() || forks(board, state.mover).any()) return {};
    return viable_moves(board, state,
                        state.waiter.threats.any() ? Cells() : forks(board, state.waiter));
  }

  Shortage<Medium> shortage_of(const State<Medium>& state) {
    pairing.set_position(state.waiter.live, state.empty);
    return pairing.shortage();
  }

  float cost_of(const State<Medium>& state, float most) {
    lemmas.clear();
    proofs.clear();
    const Limits limits{.nodes = static_cast<std::uint64_t>(most)};
    search::Budget budget(limits);
    search::Meter meter(budget, 0, 1);
    const Outcome outcome = proofs.decide(state, Attacker::mover, full_breadth, meter).outcome;
    if (outcome == Outcome::open) return -most;
    return outcome == Outcome::wins ? never : static_cast<float>(budget.nodes() + 1);
  }

  /// The positions of one game in which the defender had a choice.
  std::vector<State<Medium>> play(Random& random) {
    std::vector<State<Medium>> choices;
    for (State<Medium> state = start; moves_of(state).any();) {
      MoveList attacks(stack);
      ordering.rank_attacks(state, moves_of(state), attacks);
      const int among = random.below(random.below(attacks.size()) + 1) + 13;
      state = {board, state, attacks[random.below(std::min(among, attacks.size()))]};
      if (moves_of(state).none()) break;
      if (moves_of(state).several()) choices.push_back(state);
      MoveList replies(stack);
      ordering.rank_defences(state, moves_of(state), replies, shortage_of(state));
      const int reply = replies[replies.size() > 1 && random.chance(10) ? 1 : 0];
      state = {board, state, reply};
      if (pairing.find_after(reply, 8, state.waiter.stones)) break;
    }
    return choices;
  }
};

class DefenceSampler {
 public:
  DefenceSampler(DefencePolicy network, Random& random, Shard& shard)
      : random_(random), shard_(shard) {
    for (const auto [columns, height] :
         {std::array{8, 8}, {9, 7}, {9, 8}, {9, 9}, {9, 9}, {9, 9}, {10, 7}, {10, 8}}) {
      arenas_.emplace_back(new Arena{Game::create(columns, height, 5).value(), network});
    }
  }

  void sample() {
    Arena& arena = *arenas_[random_.below(static_cast<int>(arenas_.size()))];
    // Each size of proof gets about the same time.
    const float most = std::min(6000.0F, 60e6F / static_cast<float>(1 + random_.below(1'000'000)));
    const auto choices = arena.play(random_);
    for (const State<Medium>& state : std::views::reverse(choices)) {
      if (4 * measure(arena, state, most) > most) break;
    }
  }

 private:
  /// Writes the costs of the six likeliest replies, and of two more. Returns the least.
  float measure(Arena& arena, const State<Medium>& state, float most) {
    MoveList replies(arena.stack);
    const Shortage<Medium> shortage = arena.shortage_of(state);
    arena.ordering.rank_defences(state, arena.moves_of(state), replies, shortage);
    const PolicyOrdering<Medium>::Shares shares(arena.moves_of(state),
                                                arena.ordering.weigh_defences(state));
    Choice choice;
    arena.inputs.of_position(state, shortage, choice.position);
    float least = never;
    for (int rank = 0; choice.moves.size() < 8 && rank < replies.size();
         rank += choice.moves.size() < 6 ? 1 : 1 + random_.below(6)) {
      const int cell = replies[rank];
      const float allowance = least == 1 ? 1 : std::min(most, least * (rank < 4 ? 1.6F : 1.1F) + 1);
      const float cost = arena.cost_of({arena.board, state, cell}, allowance);
      Choice::Move& move = choice.moves.emplace_back();
      move.output_row = arena.inputs.of_move(cell, shares.in_32nds(cell), shortage, move.features);
      move.prior =
          static_cast<float>(shares.prior(cell)) / (DefencePolicy::unit * DefencePolicy::unit);
      move.nodes = likely_cost(cost);
      if (cost > 0) least = std::min(least, cost);
      if (rank == 1 && least == never && cost < 0) break;
    }
    // Costly choices are rare, and matter as much as all the cheap ones.
    const bool matters = std::ranges::max(choice.moves, {}, &Choice::Move::nodes).nodes > 1;
    if (least != never) choice.write(shard_, 8, matters ? std::sqrt(least) : 0, arena.network);
    return least;
  }

  Random& random_;
  Shard& shard_;
  std::vector<std::unique_ptr<Arena>> arenas_;
};

struct DefenceTask {
  static constexpr int samples_per_position = 1;

  static int rows() { return InputFeatures<Medium>::rows; }
  static DefenceSampler sampler(DefencePolicy network, Random& random, Shard& shard) {
    return {network, random, shard};
  }
  static DefencePolicy shipped() { return shipped_policy().value(); }

  /// Two random attacks on 9×8, each with the reply that is first without a network.
  static Position test_position(Random& random) {
    Position position(Game::create(9, 8, 5).value());
    while (position.stones() < 4) {
      position = position.play(random.pick(position.moves()));
      position = position.play(ranked_moves(position).front());
    }
    return position;
  }

  /// To decide whether the attacker, who is to move, can win.
  static std::uint64_t nodes_to_solve(const Position& position, DefencePolicy network) {
    const Pages memory = Pages::reserve(64 << 20).value();
    const Board<Medium> board(position.game());
    ProofWriter writer(position.game());
    const Limits limits{.nodes = 1'000'000};
    search::Budget budget(limits);
    ValueSearch<Medium>(board, {memory.bytes()}, writer, {}, network)
        .solve({board, position}, search::bounds_by_rules(position), {0, 1}, budget);
    return budget.nodes();
  }
};

void generate(const Options& options) { run_policy_generator(options, DefenceTask()); }

}  // namespace
}  // namespace oxo::train

int main(int argc, char** argv) {
  return oxo::train::run_command(argc, argv, oxo::train::generate);
}
