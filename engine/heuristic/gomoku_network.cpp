#include "engine/heuristic/gomoku_network.hpp"

#include <algorithm>
#include <cmath>

#include "engine/heuristic/vectorized.hpp"

namespace oxo::heuristic {
namespace {

/// The weights made ready: a row of integers for each pattern.
struct GomokuNetwork final : Network {
  struct alignas(64) Row : std::array<std::int16_t, feature_count> {};

  static constexpr float scale = 1024;

  explicit GomokuNetwork(const GomokuWeights& weights);

  NetworkKind kind() const override { return for_white ? NetworkKind::renju : NetworkKind::gomoku; }
  std::unique_ptr<Evaluator> evaluator(const Board& board, Vectors vectors) const override;

  using Rows =
      std::array<std::array<Row, pattern_count>, 2>;  ///< The mover's, then the opponent's.
  std::array<Rows, 2> rows;  ///< For a side that wins with five or more, and with exactly five.
  alignas(64) Head head;

  /// Renju's sides are unlike, so it has other weights for when White is to move.
  std::unique_ptr<GomokuNetwork> for_white;
};

class GomokuEvaluator : public Evaluator {
 public:
  GomokuEvaluator(const Board& board, const GomokuNetwork& network) : board_(board) {
    for (const Side mover : {Side::x, Side::o}) {
      const GomokuNetwork& own =
          mover == Side::o && network.for_white ? *network.for_white : network;
      const auto rows_of = [&](Side side) {
        return own.rows[board.game().is_exact_for(side)][side == mover ? 0 : 1].data();
      };
      by_mover_[static_cast<int>(mover)] = {
          .head = &own.head,
          .of_x = rows_of(Side::x),
          .of_o = rows_of(Side::o),
          .features = std::vector<GomokuNetwork::Row>(board.game().cells())};
    }
  }

  int value() override {
    const Sums& sums = current();
    return sums.head->value_of(sums.first);
  }

  RatedCells rate(const Cells& cells) override {
    constexpr float policy_scale = 256;
    constexpr float policy_limit = 15;  // So that the sums fit an int.
    const Sums& sums = current();
    const auto wanted = sums.head->policy(sums.first);
    GomokuNetwork::Row policy;
    for (int i = 0; i < feature_count; ++i) {
      const float above = wanted[i] > -policy_limit ? wanted[i] : -policy_limit;
      policy[i] = static_cast<std::int16_t>(
          static_cast<int>((above < policy_limit ? above : policy_limit) * policy_scale));
    }
    RatedCells rated;
    for (const int cell : cells) {
      int sum = 0;
      for (int i = 0; i < feature_count; ++i) sum += sums.features[cell][i] * policy[i];
      rated.push_back({sum / static_cast<int>(policy_scale * GomokuNetwork::scale / logit), cell});
    }
    return rated;
  }

  Cells candidates() override {
    Cells cells;
    for (const int cell : current().counted) cells.push_back(cell);
    if (!cells.empty()) return cells;
    for (const int cell : board_.empty_cells()) cells.push_back(cell);
    return cells;
  }

 private:
  // What was worked out for the latest position with a given side to move.
  struct Sums {
    const Head* head = nullptr;
    const GomokuNetwork::Row* of_x = nullptr;
    const GomokuNetwork::Row* of_o = nullptr;
    std::array<Bits, 2> stones;
    Bits counted;
    Bits forbidden;
    std::vector<GomokuNetwork::Row> features;
    alignas(64) std::array<std::int32_t, feature_count> pooled{};
    std::array<float, hidden_count> first{};
    bool has_first = false;
  };

  // Updates the sums lazily, for the cells that have changed. A move costs nothing unless its
  // position is evaluated, and nothing needs undoing.
  const Sums& current() {
    Sums& sums = by_mover_[static_cast<int>(board_.turn())];
    const std::array stones{board_.stones(Side::x), board_.stones(Side::o)};
    if (sums.has_first && stones == sums.stones) return sums;

    Bits stale = sums.forbidden ^ board_.forbidden();
    sums.forbidden = board_.forbidden();
    for (const int cell : (stones[0] ^ sums.stones[0]) | (stones[1] ^ sums.stones[1])) {
      stale |= board_.star(cell);
    }
    sums.stones = stones;
    auto pooled = sums.pooled;
    for (const int cell : stale&(board_.empty_cells() | sums.counted)) {
      const bool counts = board_.empty_cells().has(cell) && sees_stone(board_.patterns_at(cell));
      counts ? sums.counted.add(cell) : sums.counted.remove(cell);
      const GomokuNetwork::Row now = features_at(cell, counts, sums.of_x, sums.of_o);
      GomokuNetwork::Row& kept = sums.features[cell];
      for (int i = 0; i < feature_count; ++i) {
        pooled[i] += static_cast<std::int16_t>(now[i] - kept[i]);
        kept[i] = now[i];
      }
    }
    sums.pooled = pooled;

    std::array<float, feature_count> inputs;
    for (int i = 0; i < feature_count; ++i) {
      inputs[i] = static_cast<float>(pooled[i]) * (pooling_scale / GomokuNetwork::scale);
    }
    sums.first = relu(sums.head->first(inputs));
    sums.has_first = true;
    return sums;
  }

  GomokuNetwork::Row features_at(int cell, bool counts, const GomokuNetwork::Row* of_x,
                                 const GomokuNetwork::Row* of_o) const {
    const auto limit = static_cast<std::int16_t>(counts ? feature_limit * GomokuNetwork::scale : 0);
    // X makes nothing on a forbidden cell.
    const std::uint32_t kept =
        board_.game().renju() && board_.forbidden().has(cell) ? 0 : UINT16_MAX;
    const auto [a, b, c, d] = board_.patterns_at(cell);
    GomokuNetwork::Row features;
    for (int i = 0; i < feature_count; ++i) {
      const auto sum = static_cast<std::int16_t>(
          of_x[a & kept][i] + of_x[b & kept][i] + of_x[c & kept][i] + of_x[d & kept][i] +
          of_o[a >> 16][i] + of_o[b >> 16][i] + of_o[c >> 16][i] + of_o[d >> 16][i]);
      features[i] = std::min(std::max(sum, std::int16_t{0}), limit);
    }
    return features;
  }

  const Board& board_;
  std::array<Sums, 2> by_mover_;
};

GomokuNetwork::GomokuNetwork(const GomokuWeights& weights) : head(weights.head) {
  const Patterns patterns(gomoku_k, {false, true});
  for (int table = 0; table < 4; ++table) {
    const int exact = table / 2;
    const int whose = table % 2;
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
      const auto& own = weights.by_pattern[whose][mirrored_index(pattern)];
      const auto& shared =
          weights
              .by_shape[whose][static_cast<int>(patterns.shape(pattern, static_cast<Side>(exact)))];
      for (int i = 0; i < feature_count; ++i) {
        const float scaled = (own[i] + shared[i]) * scale;
        rows[exact][whose][pattern][i] =
            static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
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
