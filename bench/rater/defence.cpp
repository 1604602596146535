// Trains engine/prover/defence.weights. It plays random attacks against the defence until that has
// a pairing, and then goes back along the game, measuring the likeliest replies until they cost too
// much.

#include <ranges>

#include "bench/rater/training.hpp"
#include "engine/prover/search.hpp"

namespace oxo::prover {
namespace {

using Cells = Medium::Cells;

/// A board, and the means to search it.
struct Arena {
  Game game;
  Board<Medium> board{game};
  Pages memory = Pages::reserve(16 << 20).value();
  SharedTable<Medium> lemmas{board, {memory.bytes()}, {}};
  ProofWriter writer{game};
  Prover<Medium> prover{board, lemmas, writer, {}};
  Ordering<Medium> ordering{board, shipped_policy()};
  Pairing<Medium> pairing{board};
  InputFeatures<Medium> facts{game};
  State<Medium> start{board, Position(game)};
  MoveStack stack;

  Cells moves_of(const State<Medium>& state) const {
    if (state.mover.threats.any() || forks(board, state.mover).any()) return {};
    return viable_moves(board, state,
                        state.waiter.threats.any() ? Cells() : forks(board, state.waiter));
  }

  float cost_of(const State<Medium>& state, float most) {
    lemmas.clear();
    prover.clear();
    const Limits limits{.nodes = static_cast<std::uint64_t>(most)};
    search::Budget budget(limits);
    search::Meter meter(budget, 0, 1);
    const Outcome outcome = prover.decide(state, Attacker::mover, full_breadth, meter).outcome;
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
      ordering.rank_defences(state, moves_of(state), replies);
      state = {board, state, replies[replies.size() > 1 && random.chance(10) ? 1 : 0]};
      if (state.mover.threats.none() && pairing.find(state.mover.live, state.empty, 8)) break;
    }
    return choices;
  }
};

class DefenceSubject {
 public:
  using Network = DefencePolicy;
  static constexpr int rows = InputFeatures<Medium>::rows;
  static constexpr float sharpness = 3;

  struct Sample {
    struct Reply {
      int cell;
      float cost;
    };

    int arena;
    Cells attacker;
    Cells defender;
    int count = 0;
    std::array<Reply, 10> replies{};

    auto measured() const { return std::span(replies).first(count); }
  };

  DefenceSubject() {
    for (const auto [columns, height] :
         {std::array{8, 8}, {9, 7}, {10, 6}, {9, 8}, {9, 8}, {9, 9}, {10, 7}, {11, 6}}) {
      arenas_.emplace_back(new Arena{Game::create(columns, height, 5, false).value()});
    }
  }

  static double emphasis(const Sample& sample) {
    const auto costs = sample.measured() |
                       std::views::transform([](auto reply) { return likely_cost(reply.cost); });
    const auto [least, most] = std::ranges::minmax(costs);
    return most == 1 ? 0 : std::sqrt(least);
  }

  Lesson lesson(const Sample& sample, Random& /*random*/) {
    Arena& arena = *arenas_[sample.arena];
    State<Medium> state = arena.start;
    Cells defender = sample.defender;
    for (const int cell : sample.attacker) {
      state = {arena.board, state, cell};
      if (defender.any()) state = {arena.board, state, defender.first()};
      defender = defender.without_first();
    }
    Cells measured;
    for (const auto& reply : sample.measured()) measured.add(reply.cell);
    const PolicyOrdering<Medium>::Shares shares(measured | arena.moves_of(state),
                                                arena.ordering.weigh_defences(state));
    Lesson lesson;
    arena.facts.of_position(state, lesson.position);
    for (const auto [cell, cost] : sample.measured()) {
      Lesson::Move& move = lesson.moves.emplace_back();
      move.output = arena.facts.of_move(cell, shares.in_32nds(cell), move.facts);
      move.prior = static_cast<float>(shares.prior(cell)) / (Network::unit * Network::unit);
      move.nodes = likely_cost(cost);
    }
    return lesson;
  }

  void sample(Random& random, std::vector<Sample>& samples) {
    const int index = random.below(static_cast<int>(arenas_.size()));
    // Each size of proof gets about the same time.
    const float most = std::min(6000.0F, 60e6F / static_cast<float>(1 + random.below(1'000'000)));
    const auto choices = arenas_[index]->play(random);
    for (const State<Medium>& state : std::views::reverse(choices)) {
      Sample sample{index, state.waiter.stones, state.mover.stones};
      const float least = measure(state, most, random, sample);
      if (least != never) samples.push_back(sample);
      if (4 * least > most) break;
    }
  }

 private:
  /// The six likeliest replies, and two more. Returns the least cost.
  float measure(const State<Medium>& state, float most, Random& random, Sample& sample) {
    Arena& arena = *arenas_[sample.arena];
    MoveList replies(arena.stack);
    arena.ordering.rank_defences(state, arena.moves_of(state), replies);
    float least = never;
    for (int rank = 0; sample.count < 8 && rank < replies.size();
         rank += sample.count < 6 ? 1 : 1 + random.below(6)) {
      const float allowance = least == 1 ? 1 : std::min(most, least * (rank < 4 ? 1.6F : 1.1F) + 1);
      const float cost = arena.cost_of({arena.board, state, replies[rank]}, allowance);
      sample.replies[sample.count++] = {replies[rank], cost};
      if (cost > 0) least = std::min(least, cost);
      if (rank == 1 && least == never && cost < 0) break;
    }
    return least;
  }

  std::vector<std::unique_ptr<Arena>> arenas_;
};

}  // namespace
}  // namespace oxo::prover

int main(int argc, char** argv) {
  return oxo::train<oxo::prover::DefenceSubject>({argv, argv + argc});
}
