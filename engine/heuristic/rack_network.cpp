#include "engine/heuristic/rack_network.hpp"

#include <cstring>

#include "engine/heuristic/layers.hpp"
#include "engine/heuristic/rack_inputs.hpp"
#include "engine/heuristic/vectorized.hpp"

namespace oxo::heuristic {
namespace {

static_assert(RackInputs::cells_seen * std::tuple_size_v<RackInputs::OfCell> * rack_weight_limit *
                  rack_cell_unit <=
              INT16_MAX);

struct RackNetwork final : Network {
  struct alignas(64) CellRow : std::array<std::int16_t, rack_cell_width> {};

  NetworkKind kind() const override { return NetworkKind::rack; }
  std::unique_ptr<Evaluator> evaluator(const Board& board, Vectors vectors) const override;

  std::array<CellRow, RackInputs::cell_rows> cells;
  alignas(64) std::array<Features, RackInputs::column_rows> columns;
  Layer<rack_cell_width, feature_count> column;
  Head head;
};

// A move changes the patterns in most columns, so nothing is kept from one position to the next.
class RackEvaluator : public Evaluator {
 public:
  RackEvaluator(const Board& board, const RackNetwork& network)
      : board_(board), network_(network), inputs_(board) {}

  int value() override {
    update();
    return network_.head.value_of(first_);
  }

  RatedCells rate(const Cells& cells) override {
    update();
    const auto wanted = network_.head.policy(first_);
    RatedCells rated;
    for (const int cell : cells) {
      const float prior = dot(features_[board_.game().cell(cell).column], wanted) * logit;
      rated.push_back(
          {static_cast<int>(std::clamp<float>(prior, -max_evaluation, max_evaluation)), cell});
    }
    return rated;
  }

  Cells candidates() override {
    inputs_.update();
    Cells cells;
    for (int column = 0; column < board_.game().columns(); ++column) {
      const int row = inputs_.height_of(column);
      if (row < board_.game().rows()) cells.push_back(board_.game().index({column, row}));
    }
    return cells;
  }

 private:
  OXO_INLINE void update() {
    if (judged_ == board_.hash()) return;
    judged_ = board_.hash();
    inputs_.update();
    Features pooled{};
    for (int column = 0; column < board_.game().columns(); ++column) {
      if (inputs_.cell_count(column) == 0) continue;
      const Features features = features_[column] = features_of(column);
      for (int i = 0; i < feature_count; ++i) pooled[i] += features[i] * rack_pooling_scale;
    }
    first_ = relu(network_.head.first(pooled));
  }

  OXO_INLINE Features features_of(int column) const {
    RackNetwork::CellRow sum{};
    inputs_.of_cells(column, [&](const RackInputs::OfCell& rows) {
      RackNetwork::CellRow cell{};
#pragma GCC unroll 16
      for (const int row : rows) {
        for (int i = 0; i < rack_cell_width; ++i) cell[i] += network_.cells[row][i];
      }
      for (int i = 0; i < rack_cell_width; ++i) sum[i] += std::max<std::int16_t>(cell[i], 0);
    });
    std::array<float, rack_cell_width> cells;
    for (int i = 0; i < rack_cell_width; ++i) cells[i] = sum[i] * (1.0F / rack_cell_unit);
    Features features = network_.column(cells);
    const auto [size, offset, height] = inputs_.of_column(column);
    const auto& rows = network_.columns;
    for (int i = 0; i < feature_count; ++i) {
      features[i] += rows[size][i] + rows[offset][i] + rows[height][i];
    }
    return relu(features);
  }

  const Board& board_;
  const RackNetwork& network_;
  RackInputs inputs_;
  std::optional<std::uint64_t> judged_;  // The hash of the position that the rest belongs to.
  alignas(64) std::array<Features, Game::max_side> features_{};
  std::array<float, hidden_count> first_{};
};

std::unique_ptr<Evaluator> RackNetwork::evaluator(const Board& board, Vectors vectors) const {
  return make_vectorized<RackEvaluator>(vectors, board, *this);
}

}  // namespace

std::unique_ptr<Network> read_rack_network(std::span<const std::byte> file) {
  const auto cells = find_tensor(file, "cells");
  if (!cells || cells->unit != rack_cell_unit || cells->bytes.size() != sizeof(RackNetwork::cells))
    return nullptr;
  auto network = std::make_unique<RackNetwork>();
  std::memcpy(network->cells.data(), cells->bytes.data(), cells->bytes.size());
  const bool is_whole = read_tensor(file, "columns", network->columns) &&
                        network->column.read(file, "column") && network->head.read(file, "");
  return is_whole ? std::move(network) : nullptr;
}

}  // namespace oxo::heuristic
