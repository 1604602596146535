// Samples for the policy networks in engine/gravity. It walks the proofs of random openings, and
// wherever one move would do, it measures them all.

#include <stdexcept>
#include <unordered_set>

#include "bench/gravity/openings.hpp"
#include "engine/gravity/driver.hpp"
#include "train/generators/policy.hpp"

namespace oxo::train {
namespace {

using namespace gravity;

using Config = AnySize<1>;
using Network = Policy::Network;

Config config_with(Game game, Network network) {
  Config config(game);
  config.policy = {network, PolicyRows(config.shape())};
  return config;
}

class RackSampler {
 public:
  RackSampler(Game game, Network network, Random& random, Shard& shard)
      : game_(game), config_(config_with(game, network)), random_(random), shard_(shard) {}

  void sample() {
    const Position opening = random_opening(random_, game_, 6 + random_.below(game_.cells() - 29));
    const Limits limits{.nodes = most_nodes};
    search::Budget budget(limits);
    driver_.clear();
    const auto bounds = driver_.solve(opening, search::any_score, search::full_window, budget);
    const auto node = Node<1>::of(shape(), opening);
    if (node.wins_at_once(shape()) || (bounds.lower < 0 && bounds.upper > 0)) return;

    const bool succeeds = bounds.is_exact() ? random_.chance(50) : bounds.lower >= 0;
    is_warm_ = random_.chance(50);
    seen_.clear();
    table_.clear();
    search_.clear();
    walk(node, succeeds ? bounds.lower : bounds.upper + 1, succeeds, most_nodes / 2.0F);
  }

 private:
  struct Sample {
    Bitboard<1> mine;
    Bitboard<1> theirs;
    int target;
    std::vector<float> costs;  ///< 0 for a move that is not safe.
  };

  static constexpr std::uint64_t most_nodes = 100'000;
  static constexpr float fewest_nodes = 24;
  /// Fewer than `plies_for_policy`, because such samples cost far less.
  static constexpr int fewest_plies = 13;
  static constexpr std::size_t table_size = 64 << 10;

  const Shape<1>& shape() const { return config_.shape(); }

  Sample mirrored(Sample sample) const {
    sample.mine = shape().mirrored(sample.mine);
    sample.theirs = shape().mirrored(sample.theirs);
    std::ranges::reverse(sample.costs);
    return sample;
  }

  void write(const Sample& sample, float least_cost) {
    const auto node = Node<1>::of(shape(), sample.mine, sample.theirs);
    const Policy& policy = config_.policy.value();
    const InputFeatures inputs(shape(), policy.rows, node, sample.target);
    const MoveFeatures<1> features(shape(), node);
    Choice choice;
    inputs.of_position(choice.position);
    for (int column = 0; column < shape().columns; ++column) {
      if (sample.costs[column] == 0) continue;
      const auto cell = node.moves(shape()) & shape().column[column];
      const Node<1> child = node.after(shape(), cell);
      const int replies = safe_moves(child.moves(shape()), child.their_threats).count();
      Choice::Move& move = choice.moves.emplace_back();
      move.output_row = inputs.of_move(cell, child.their_threats, replies,
                                       features.their_lines(column), move.features);
      move.nodes = likely_cost(sample.costs[column]) + 2;
    }
    // Costly choices are rare, and matter as much as all the cheap ones.
    choice.write(shard_, shape().columns, std::pow(least_cost, 0.3F), policy.network);
  }

  float cost_of(const Node<1>& child, int target, float most) {
    const Limits limits{.nodes = static_cast<std::uint64_t>(most)};
    search::Budget budget(limits);
    std::optional<int> bound;
    {
      search::Meter meter(budget, 0, 32);
      bound = search_.probe(child, 1 - target, meter);
    }
    if (!bound) return -most;
    return -*bound >= target ? static_cast<float>(budget.nodes()) : never;
  }

  void walk(const Node<1>& node, int target, bool succeeds, float most) {
    Expansion<Config> here;
    here.node = node;
    here.target = target;
    if (here.expand(config_, no_tables_) != here.open || here.plies < fewest_plies) return;
    if (!seen_.insert(here.key.words[0]).second) return;
    if (succeeds == (here.sign > 0)) return measure_moves(here, most);
    while (here.moves.size() > 0) {
      const Node<1> child = here.child(shape(), here.moves.take_best());
      if (random_.chance(85)) walk(child, 1 - here.target, true, most);
      if (is_warm_) cost_of(child, here.target, 4 * most);
    }
  }

  /// In a warm walk the table holds the proof so far, so a move that leads back into it is cheap.
  void measure_moves(Expansion<Config>& here, float most) {
    Sample sample{here.node.mine, here.node.theirs, here.target,
                  std::vector<float>(shape().columns)};
    const std::vector<std::byte> before(memory_.bytes().begin(), memory_.bytes().end());
    float least = never;
    int best = -1;
    for (int tried = 0; here.moves.size() > 0; ++tried) {
      const int column = here.moves.take_best();
      const float allowance = std::min(2 * most, least * (tried < 3 ? 2 : 1.2F) + 8);
      const float cost = sample.costs[column] =
          cost_of(here.child(shape(), column), here.target, allowance);
      std::ranges::copy(before, memory_.bytes().begin());
      if (cost > 0 && cost < least) {
        least = cost;
        best = column;
      }
      if (tried == 0 && least < fewest_nodes && random_.chance(80)) return;
    }
    if (best < 0) return;
    write(sample, least);
    write(mirrored(sample), least);
    if (least >= 2 * fewest_nodes)
      walk(here.child(shape(), best), 1 - here.target, false, least + 100);
  }

  Game game_;
  Config config_;
  Random& random_;
  Shard& shard_;
  Pages drivers_memory_ = Pages::reserve(8 << 20).value();
  Driver<Config> driver_{config_, {drivers_memory_.bytes()}};
  Pages memory_ = Pages::reserve(table_size * 3 / 2).value();
  Table<1> table_{memory_.bytes().first(table_size), false};
  Search<Config> search_{config_, table_, memory_.bytes().subspan(table_size)};
  Pages zeros_ = Pages::reserve(1024).value();
  Table<1> no_table_{zeros_.bytes(), false};
  Tables<Config> no_tables_{config_, no_table_, zeros_.bytes()};
  std::unordered_set<std::uint64_t> seen_;
  bool is_warm_ = false;
};

struct RackTask {
  static constexpr int samples_per_position = 2;

  Game game;

  int rows() const { return PolicyRows({game.columns(), game.rows(), game.k()}).count(); }
  RackSampler sampler(Network network, Random& random, Shard& shard) const {
    return {game, network, random, shard};
  }

  Network shipped() const {
    const std::optional<Policy> policy = shipped_policy(game);
    if (!policy) throw std::runtime_error("no network is shipped for this rack");
    return policy->network;
  }

  Position test_position(Random& random) const {
    return random_opening(random, game, game.cells() - 34 + random.below(7));
  }

  std::uint64_t nodes_to_solve(const Position& position, Network network) const {
    const Pages memory = Pages::reserve(64 << 20).value();
    const Limits limits;
    search::Budget budget(limits);
    Driver<Config>(config_with(game, network), {memory.bytes()})
        .solve(position, search::any_score, search::full_window, budget);
    return budget.nodes();
  }
};

void generate(const Options& options) {
  const auto game = Game::create(options.rack[0], options.rack[1], 4, true);
  if (!game || game->cells() < 36 || game->rows() > 8 || !Config::fits(*game)) {
    throw std::runtime_error(
        "--rack needs at least 36 cells, at most 8 rows, and at most 64 cells with one more row");
  }
  run_policy_generator(options, RackTask{*game});
}

}  // namespace
}  // namespace oxo::train

int main(int argc, char** argv) {
  return oxo::train::run_command(argc, argv, oxo::train::generate);
}
