#include "engine/heuristic/gomoku_network.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/heuristic/vectorized.hpp"

namespace oxo::heuristic {
namespace {

struct alignas(64) Half : std::array<std::int16_t, half_features> {};
using Totals = std::array<std::int32_t, half_features>;

struct Row {
  Half own;
  Half mixed;
};

constexpr auto highest_feature = static_cast<std::int16_t>(feature_limit * feature_unit);
constexpr int mixing_bits = 16;
static_assert(Grid::neighbours.size() * highest_feature <= INT16_MAX);
static_assert(8 * 2 * weight_limit * feature_unit + INT16_MAX * mixing_limit <= INT16_MAX);

std::int16_t clipped(std::int16_t sum) {
  return std::min(std::max(sum, std::int16_t{0}), highest_feature);
}

std::int16_t rounded(float number) {
  return static_cast<std::int16_t>(number + std::copysign(0.5F, number));
}

// Adds each cell's `features_of` to `totals`. Eight of them fit 16 bits, which is quicker.
OXO_INLINE Totals add_up(Totals totals, const Cells& cells, auto features_of) {
  for (int first = 0; first < cells.size(); first += 8) {
    const int end = std::min(first + 8, cells.size());
    Half some{};
    for (int at = first; at < end; ++at) {
      const Half features = features_of(cells[at]);
      for (int i = 0; i < half_features; ++i) some[i] += features[i];
    }
    for (int i = 0; i < half_features; ++i) totals[i] += some[i];
  }
  return totals;
}

// The `own` half comes clipped.
OXO_INLINE Row sum_rows(const std::array<std::uint32_t, 4>& patterns, const Row* of_x,
                        const Row* of_o) {
  std::array<const Row*, 8> rows;
  for (int direction = 0; direction < 4; ++direction) {
    rows[2 * direction] = &of_x[patterns[direction] & UINT16_MAX];
    rows[2 * direction + 1] = &of_o[patterns[direction] >> 16];
  }
  Row sums;
  for (int i = 0; i < half_features; ++i) {
    std::int16_t own = 0;
    std::int16_t mixed = 0;
#pragma GCC unroll 8
    for (const Row* const row : rows) {
      own += row->own[i];
      mixed += row->mixed[i];
    }
    sums.own[i] = clipped(own);
    sums.mixed[i] = mixed;
  }
  return sums;
}

// Returns the change in the `own` half.
OXO_INLINE Half replace(Row& kept, const Row& now) {
  Half change;
  for (int i = 0; i < half_features; ++i) {
    change[i] = now.own[i] - kept.own[i];
    kept.own[i] = now.own[i];
    kept.mixed[i] = now.mixed[i];
  }
  return change;
}

// `sums` points into a Grid.
OXO_INLINE Half mixed(const Row* sums, const Half& mixing) {
  Half features;
  for (int i = 0; i < half_features; ++i) {
    std::int16_t around = 0;
#pragma GCC unroll 8
    for (const int step : Grid::neighbours) around += sums[step].own[i];
    const auto share = static_cast<std::int16_t>((around * mixing[i]) >> mixing_bits);
    features[i] = clipped(static_cast<std::int16_t>(sums->mixed[i] + share));
  }
  return features;
}

/// The weights made ready: a row of integers for each pattern.
struct GomokuNetwork final : Network {
  explicit GomokuNetwork(const GomokuWeights& weights);

  NetworkKind kind() const override { return for_white ? NetworkKind::renju : NetworkKind::gomoku; }
  std::unique_ptr<Evaluator> evaluator(const Board& board, Vectors vectors) const override;

  using Rows =
      std::array<std::array<Row, pattern_count>, 2>;  ///< The mover's, then the opponent's.
  std::array<Rows, 2> rows;  ///< For a side that wins with five or more, and with exactly five.
  Half mixing;
  Head head;

  /// Renju's sides are unlike, so it has other weights for when White is to move.
  std::unique_ptr<GomokuNetwork> for_white;
};

class GomokuEvaluator : public Evaluator {
 public:
  GomokuEvaluator(const Board& board, const GomokuNetwork& network) : board_(board) {
    const Game& game = board.game();
    for (const Side mover : {Side::x, Side::o}) {
      View& view = views_[static_cast<int>(mover)];
      view.network = mover == Side::o && network.for_white ? network.for_white.get() : &network;
      for (int cell = 0; cell < game.cells(); ++cell)
        view.sums[cell] = &view.grid[Grid::place_of(game.cell(cell))];
      for (const Side side : {Side::x, Side::o}) {
        view.rows[static_cast<int>(side)] =
            view.network->rows[game.is_exact_for(side)][side == mover ? 0 : 1].data();
      }
    }
  }

  int value() override { return current().network->head.value_of(first_); }

  RatedCells rate(const Cells& cells) override {
    constexpr int policy_unit = 512;
    constexpr float policy_limit = 15;  // So that the sums fit an int.
    const View& view = current();
    const Features wanted = view.network->head.policy(first_);
    alignas(64) std::array<std::int16_t, feature_count> policy;
    for (int i = 0; i < feature_count; ++i) {
      const float above = wanted[i] > -policy_limit ? wanted[i] : -policy_limit;
      policy[i] = static_cast<std::int16_t>(
          static_cast<int>((above < policy_limit ? above : policy_limit) * policy_unit));
    }
    const Half mixing = view.network->mixing;
    RatedCells rated;
    rated.resize(cells.size());
    for (int at = 0; at < cells.size(); ++at) {
      const int cell = cells[at];
      const Row* const sums = view.sums[cell];
      const Half second = mixed(sums, mixing);
      int sum = 0;
#pragma GCC unroll 1
      for (int i = 0; i < half_features; ++i) sum += sums->own[i] * policy[i];
#pragma GCC unroll 1
      for (int i = 0; i < half_features; ++i) sum += second[i] * policy[half_features + i];
      rated[at] = {view.near.has(cell) ? sum / (policy_unit * feature_unit / logit) : 0, cell};
    }
    return rated;
  }

  Cells candidates() override {
    const Bits near = board_.near_stones();
    return list(near ? near : board_.empty_cells());
  }

 private:
  // The sums of rows in the latest position with a given side to move.
  struct View {
    const GomokuNetwork* network = nullptr;
    std::array<const Row*, 2> rows{};  // For X's patterns and for O's.
    std::array<Bits, 2> stones;
    Bits near;
    Bits forbidden;
    alignas(64) Totals own_totals{};
    std::array<Row, Grid::size> grid{};  // Zero but on `near`.
    // Each cell's place in `grid`. From an index, GCC works out every neighbour's address afresh.
    std::array<Row*, Game::max_cells> sums{};
  };

  Cells list(const Bits& cells) const { return listed(cells, board_.game().cells()); }

  // A move costs nothing unless its position is evaluated, and nothing needs undoing.
  OXO_INLINE const View& current() {
    View& view = views_[static_cast<int>(board_.turn())];
    if (judged_ == board_.hash()) return view;
    judged_ = board_.hash();
    update(view);
    const Totals mixed_totals = mix(view);
    Features pooled;
    for (int i = 0; i < half_features; ++i) {
      pooled[i] = static_cast<float>(view.own_totals[i]) * (pooling_scale / feature_unit);
      pooled[half_features + i] =
          static_cast<float>(mixed_totals[i]) * (pooling_scale / feature_unit);
    }
    first_ = relu(view.network->head.first(pooled));
    return view;
  }

  // Sums the rows again for the cells whose patterns may have changed.
  OXO_INLINE void update(View& view) const {
    const std::array stones{board_.stones(Side::x), board_.stones(Side::o)};
    const Bits near = board_.near_stones();
    const Bits& forbidden = board_.forbidden();
    Bits stale = view.forbidden ^ forbidden;
    for (const int cell : (stones[0] ^ view.stones[0]) | (stones[1] ^ view.stones[1])) {
      stale |= board_.star(cell);
    }
    const Row* const of_x = view.rows[0];
    const Row* const of_o = view.rows[1];
    redo(view, view.near - near, [](int) { return Row{}; });
    redo(view, (stale & near) - forbidden,
         [&](int cell) { return sum_rows(board_.patterns_at(cell), of_x, of_o); });
    redo(view, stale & forbidden, [&](int cell) {
      auto patterns = board_.patterns_at(cell);
      for (std::uint32_t& both : patterns) both &= ~std::uint32_t{UINT16_MAX};  // X makes nothing.
      return sum_rows(patterns, of_x, of_o);
    });
    view.stones = stones;
    view.near = near;
    view.forbidden = forbidden;
  }

  OXO_INLINE void redo(View& view, const Bits& cells, auto sums_at) const {
    if (!cells) return;
    view.own_totals = add_up(view.own_totals, list(cells),
                             [&](int cell) { return replace(*view.sums[cell], sums_at(cell)); });
  }

  // A move changes some neighbour of most cells, so all are mixed again.
  OXO_INLINE Totals mix(const View& view) {
    const Half mixing = view.network->mixing;
    return add_up({}, list(view.near), [&](int cell) { return mixed(view.sums[cell], mixing); });
  }

  const Board& board_;
  std::array<View, 2> views_;
  std::optional<std::uint64_t> judged_;  // The hash of the position that the rest belongs to.
  std::array<float, hidden_count> first_{};
};

GomokuNetwork::GomokuNetwork(const GomokuWeights& weights) : head(weights.head) {
  for (int i = 0; i < half_features; ++i)
    mixing[i] = rounded(weights.mixing[i] * (1 << mixing_bits));
  const Patterns patterns(gomoku_k, {false, true});
  for (int table = 0; table < 4; ++table) {
    const int exact = table / 2;
    const int whose = table % 2;
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
      const auto shape = static_cast<int>(patterns.shape(pattern, static_cast<Side>(exact)));
      const Features& by_pattern = weights.by_pattern[whose][mirrored_index(pattern)];
      const Features& by_shape = weights.by_shape[whose][shape];
      const auto weight = [&](int i) {
        return rounded((by_pattern[i] + by_shape[i]) * feature_unit);
      };
      Row& row = rows[exact][whose][pattern];
      for (int i = 0; i < half_features; ++i) {
        row.own[i] = weight(i);
        row.mixed[i] = weight(half_features + i);
      }
    }
  }
}

std::unique_ptr<Evaluator> GomokuNetwork::evaluator(const Board& board, Vectors vectors) const {
  return make_vectorized<GomokuEvaluator>(vectors, board, *this);
}

}  // namespace

std::unique_ptr<Network> read_gomoku_network(std::span<const std::byte> file) {
  const auto weights = std::make_unique<GomokuWeights>();
  const auto read = [&](const std::string& prefix) {
    return weights->read(file, prefix) ? std::make_unique<GomokuNetwork>(*weights) : nullptr;
  };
  if (!find_tensor(file, "white.by_shape")) return read("");
  auto black = read("black.");
  if (black) black->for_white = read("white.");
  return black && black->for_white ? std::move(black) : nullptr;
}

}  // namespace oxo::heuristic
