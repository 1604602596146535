#include "engine/heuristic/train/learner.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/heuristic/alpha_beta.hpp"
#include "engine/heuristic/fours.hpp"

namespace oxo::heuristic {
namespace {

using Row = Weights::Row;

// The two losses share the features, and the policy's gradients are by far the larger.
constexpr float policy_share = 0.15F;

template <std::size_t Count>
void add(std::array<float, Count>& __restrict sum, const std::array<float, Count>& __restrict more,
         float times = 1) {
  for (std::size_t i = 0; i < Count; ++i) sum[i] += times * more[i];
}

template <std::size_t Count>
float dot(const std::array<float, Count>& a, const std::array<float, Count>& b) {
  float sum = 0;
  for (std::size_t i = 0; i < Count; ++i) sum += a[i] * b[i];
  return sum;
}

// Adds to a layer's gradient, and returns that of its inputs, which came through a rectifier.
template <int Inputs, int Outputs>
auto back_through(const Layer<Inputs, Outputs>& layer, Layer<Inputs, Outputs>& gradient,
                  const auto& inputs, const auto& of_outputs) {
  std::array<float, Inputs> of_inputs{};
  add(gradient.biases, of_outputs);
  for (int in = 0; in < Inputs; ++in) {
    if (inputs[in] <= 0) continue;
    add(gradient.weights[in], of_outputs, inputs[in]);
    of_inputs[in] = dot(layer.weights[in], of_outputs);
  }
  return of_inputs;
}

// The gradient of the loss over a batch of examples.
class Backpropagation {
 public:
  explicit Backpropagation(const Weights& weights) : weights_(weights) {
    for (const bool exact : {false, true}) {
      const Patterns patterns(Network::k, exact);
      for (int pattern = 0; pattern < pattern_count; ++pattern) {
        shapes_[exact][mirrored_index(pattern)] = static_cast<int>(patterns.shape(pattern));
      }
    }
  }

  void start_batch() {
    std::ranges::fill(gradient_.all(), 0.0F);
    for_each_row([&](int exact, int row, int whose, int pattern, int shape) {
      rows_[exact][row] = weights_.by_pattern[whose][pattern];
      add(rows_[exact][row], weights_.by_shape[whose][shape]);
      of_rows_[exact][row] = {};
    });
  }

  void add_example(const Example& example) {
    const Head& head = weights_.head;
    const Row pooled = pool(example);
    const auto first = relu(head.first(pooled));
    const auto second = relu(head.second(first));
    const Row policy = head.policy(first);

    const std::array of_value{value_error(example, head.value(second)[0])};
    const Row of_policy = policy_error(example, policy);
    const auto of_second = back_through(head.value, gradient_.head.value, second, of_value);
    auto of_first = back_through(head.second, gradient_.head.second, first, of_second);
    add(of_first, back_through(head.policy, gradient_.head.policy, first, of_policy));
    const Row of_pooled = back_through(head.first, gradient_.head.first, pooled, of_first);

    for (int cell = 0; cell < std::ssize(example.cells); ++cell) {
      Row of_cell;
      for (int i = 0; i < feature_count; ++i) {
        const float slope = of_pooled[i] * pooling_scale + of_moves_[cell] * policy[i];
        const float feature = features_[cell][i];
        of_cell[i] = ((feature > 0) & (feature < feature_limit)) != 0 ? slope : 0;
      }
      for (const int row : example.cells[cell]) add(of_rows_[example.is_exact][row], of_cell);
    }
  }

  std::span<const float> finish_batch() {
    for_each_row([&](int exact, int row, int whose, int pattern, int shape) {
      add(gradient_.by_pattern[whose][pattern], of_rows_[exact][row]);
      add(gradient_.by_shape[whose][shape], of_rows_[exact][row]);
    });
    return gradient_.all();
  }

  Loss loss() const { return {sums_.value / counts_.value, sums_.policy / counts_.policy}; }

 private:
  using Rows = std::array<std::array<Row, 2 * mirrored_count>, 2>;

  void for_each_row(auto visit) const {
    for (const int exact : {0, 1}) {
      for (int row = 0; row < 2 * mirrored_count; ++row) {
        const int pattern = row % mirrored_count;
        visit(exact, row, row / mirrored_count, pattern, shapes_[exact][pattern]);
      }
    }
  }

  Row pool(const Example& example) {
    Row pooled{};
    const auto& rows = rows_[example.is_exact];
    for (int cell = 0; cell < std::ssize(example.cells); ++cell) {
      const auto [a, b, c, d, e, f, g, h] = example.cells[cell];
      Row features;
      for (int i = 0; i < feature_count; ++i) {
        const float sum = rows[a][i] + rows[b][i] + rows[c][i] + rows[d][i] + rows[e][i] +
                          rows[f][i] + rows[g][i] + rows[h][i];
        features[i] = std::min(std::max(sum, 0.0F), feature_limit);
      }
      features_[cell] = features;
      add(pooled, features, pooling_scale);
    }
    return pooled;
  }

  float value_error(const Example& example, float value) {
    if (!example.is_quiet) return 0;
    sums_.value += std::log1p(std::exp(double{value})) - example.score * value;
    ++counts_.value;
    return 1 / (1 + std::exp(-value)) - example.score;
  }

  // Leaves each move's own error in `of_moves_`.
  Row policy_error(const Example& example, const Row& policy) {
    of_moves_ = {};
    if (example.best < 0) return {};
    const std::span moves = std::span(of_moves_).first(example.moves);
    for (int cell = 0; cell < example.moves; ++cell) moves[cell] = dot(features_[cell], policy);
    const float highest = std::ranges::max(moves);
    float total = 0;
    for (float& move : moves) total += move = std::exp(std::max(move - highest, -30.0F));
    sums_.policy -= std::log(moves[example.best] / total);
    ++counts_.policy;

    moves[example.best] -= total;
    Row of_policy{};
    for (int cell = 0; cell < example.moves; ++cell) {
      moves[cell] *= policy_share / total;
      add(of_policy, features_[cell], moves[cell]);
    }
    return of_policy;
  }

  const Weights& weights_;
  std::array<std::array<int, mirrored_count>, 2> shapes_{};
  alignas(64) Rows rows_{};
  alignas(64) Rows of_rows_{};
  alignas(64) Weights gradient_{};
  alignas(64) std::array<Row, Game::max_cells> features_{};
  std::array<float, Game::max_cells> of_moves_{};
  Loss sums_;
  Loss counts_;
};

const Board& empty_board(const Sample& sample) {
  static std::map<std::pair<int, bool>, Board> boards;
  const bool exact = sample.is_exact != 0;
  const Game game = Game::create(sample.side, sample.side, Network::k, false, exact).value();
  return boards.try_emplace({sample.side, exact}, game).first->second;
}

}  // namespace

Example::Example(const Sample& sample) : score(sample.score), is_exact(sample.is_exact != 0) {
  Board board = empty_board(sample);
  sample.mover.for_each([&](int cell) { board.place(cell, Side::x); });
  sample.other.for_each([&](int cell) { board.place(cell, Side::o); });

  CellSet unlisted = board.empty_cells();
  const auto list = [&](int cell) {
    unlisted.remove(cell);
    if (!sees_stone(board.patterns_at(cell))) return;
    if (cell == sample.best_cell) best = static_cast<int>(cells.size());
    auto* row = cells.emplace_back().data();
    for (const std::uint32_t both : board.patterns_at(cell)) {
      *row++ = mirrored_index(static_cast<int>(both & UINT16_MAX));
      *row++ = mirrored_index(static_cast<int>(both >> 16)) + mirrored_count;
    }
  };
  for (const int cell : sensible_moves(board, *make_row_counter(board))) list(cell);
  moves = static_cast<int>(cells.size());
  CellSet(unlisted).for_each(list);
  cells.shrink_to_fit();

  const Limits limits{.nodes = 1000};
  search::Budget budget(limits);
  search::Meter meter(budget, 0, 1000);
  is_quiet = win_by_fours(board, meter) == 0;
}

void randomize(Weights& weights, Random& random) {
  const auto fill = [&](auto&& rows, float size) {
    for (auto& row : rows) {
      for (float& weight : row)
        weight = size * static_cast<float>(random.below(2001) - 1000) / 1000;
    }
  };
  for (auto& rows : weights.by_shape) {
    fill(rows, 0.5F);
    // Most patterns have one of the least shapes, and their sum must not drown the others.
    fill(std::span(rows).first(2), 0.05F);
  }
  fill(weights.head.first.weights, 0.15F);
  fill(weights.head.second.weights, 0.3F);
  fill(weights.head.policy.weights, 0.1F);
  fill(weights.head.value.weights, 0.2F);
}

Loss loss_of(const Weights& weights, std::span<const Example> examples) {
  const auto pass = std::make_unique<Backpropagation>(weights);
  pass->start_batch();
  for (const Example& example : examples) pass->add_example(example);
  return pass->loss();
}

Loss learn(Weights& weights, std::span<const Example> examples, int count, float rate,
           Random& random) {
  constexpr int batch = 256;
  constexpr int warm_up = 50;
  constexpr float decay = 0.05F;
  // Large enough that a rare pattern learns slowly, and stays near its shape.
  constexpr float epsilon = 0.02F;
  const auto pass = std::make_unique<Backpropagation>(weights);
  const std::span<float> all = weights.all();
  std::vector<float> means(all.size());
  std::vector<float> squares(all.size());
  const int steps = count / batch;
  for (int step = 1; step <= steps; ++step) {
    pass->start_batch();
    for (int i = 0; i < batch; ++i) {
      pass->add_example(examples[random.below(static_cast<int>(examples.size()))]);
    }
    const std::span<const float> gradient = pass->finish_batch();
    const auto done = static_cast<float>(step);
    const float pace = rate * std::min(done / warm_up, 1 - done / static_cast<float>(steps));
    const float unbias = 1 / (1 - std::pow(0.995F, done));
    for (std::size_t i = 0; i < all.size(); ++i) {
      means[i] += 0.1F * (gradient[i] - means[i]);
      squares[i] += 0.005F * (gradient[i] * gradient[i] - squares[i]);
      const float change = means[i] / (std::sqrt(squares[i] * unbias) + epsilon) + decay * all[i];
      all[i] = std::min(std::max(all[i] - pace * change, -weight_limit), weight_limit);
    }
  }
  return pass->loss();
}

}  // namespace oxo::heuristic
