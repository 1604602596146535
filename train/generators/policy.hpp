#pragma once

// What the generators for the policy networks share.

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "base/random.hpp"
#include "train/generators/command.hpp"
#include "train/generators/shard.hpp"

namespace oxo::train {

/// The cost of a move that fails.
inline constexpr float never = 1e30F;

/// A measured cost is so many nodes, or `never`. A search that was stopped counts negative.
inline float likely_cost(float measured) { return measured < 0 ? -4 * measured : measured; }

/// The rows that some input features select.
struct FeatureRows : std::vector<std::int16_t> {
  void operator()(int row) { push_back(static_cast<std::int16_t>(row)); }
};

/// A choice among moves whose costs were measured.
struct Choice {
  struct Move {
    FeatureRows features;
    int output_row;
    float prior;  ///< What the search adds to the network's score, as a logit.
    float nodes;
  };

  FeatureRows position;
  std::vector<Move> moves;

  /// It has room for `slots` moves. The `network`'s scores go along, so that a test can hold
  /// PyTorch's equal to them.
  template <class Network>
  void write(Shard& shard, int slots, float priority, const Network& network) const {
    std::vector<std::uint8_t> counts(1 + slots);
    std::vector<std::int16_t> output_rows(slots);
    std::vector<float> priors(slots);
    std::vector<float> nodes(slots);
    std::vector<float> scores(slots);
    counts[0] = position.size();
    FeatureRows all = position;
    for (std::size_t slot = 0; slot < moves.size(); ++slot) {
      const Move& move = moves[slot];
      all.insert(all.end(), move.features.begin(), move.features.end());
      counts.at(1 + slot) = move.features.size();
      output_rows[slot] = move.output_row;
      priors[slot] = move.prior;
      nodes[slot] = move.nodes;
      typename Network::Accumulator sum(network);
      for (const int row : position) sum(row);
      for (const int row : move.features) sum(row);
      scores[slot] = static_cast<float>(sum.score(move.output_row)) / Network::unit / Network::unit;
    }
    for (const std::int16_t row : all) shard.add("item.feature", row);
    shard.add("sample.feature_counts", counts);
    shard.add("sample.output_rows", output_rows);
    shard.add("sample.priors", priors);
    shard.add("sample.nodes", nodes);
    shard.add("sample.engine_output", scores);
    shard.end_sample(static_cast<int>(all.size()), priority);
  }
};

/// Solves the same random positions with each network, and prints the nodes.
template <class Network>
void compare_networks(const Options& options, const auto& task, const Network& given,
                      const Network& zeros) {
  const std::array networks{task.shipped(), given, zeros};
  const std::array names{"shipped", "given", "all zeros"};
  std::array<double, 3> totals{};
  std::array<double, 3> log_totals{};
  Random random(options.seed);
  for (int solved = 0; solved < options.count; ++solved) {
    const auto position = task.test_position(random);
    for (std::size_t at = 0; at < networks.size(); ++at) {
      const auto nodes = static_cast<double>(task.nodes_to_solve(position, networks[at]));
      totals[at] += nodes;
      log_totals[at] += std::log1p(nodes);
    }
  }
  fmt::print("{:<10}{:>12}{:>8}{:>16}\n", "network", "nodes", "ratio", "geometric mean");
  for (std::size_t at = 0; at < networks.size(); ++at) {
    fmt::print("{:<10}{:>12}{:>8.3f}{:>16.3f}\n", names[at], totals[at], totals[at] / totals[0],
               std::exp((log_totals[at] - log_totals[0]) / options.count));
  }
}

/// The `task` knows the network's rows, the shipped network and how to try one, and makes the
/// sampler. Without weights that gets a network of zeros, so nothing depends on the shipped one.
void run_policy_generator(const Options& options, const auto& task) {
  using Network = decltype(task.shipped());
  const int rows = task.rows();
  const std::vector<std::byte> zeros(rows * Network::width * sizeof(std::int16_t));
  const auto network =
      options.weights.empty() ? Network(zeros.data()) : Network::in_file(options.weights, rows);
  if (!network) throw std::runtime_error("the weights are those of another network");
  if (options.compare) return compare_networks(options, task, *network, Network(zeros.data()));

  Random random(options.seed);
  Shard shard(options.out);
  shard.add("constant.rows_width_unit", std::array{rows, Network::width, Network::unit});
  auto sampler = task.sampler(*network, random, shard);
  while (shard.samples() < options.count * task.samples_per_position) sampler.sample();
  shard.finish();
}

}  // namespace oxo::train
