#include "vision/network/board_network.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <string>

#include "base/weights_file.hpp"
#include "vision/network/matrix.hpp"

namespace oxo::vision {
namespace {

constexpr int width = 64;  // Of each cell's vector.
constexpr int head_width = column_block;

/// Each row divided by its root mean square.
std::vector<float> normalized(std::vector<float> rows) {
  for (auto row = rows.begin(); row != rows.end(); row += width) {
    const float squares = std::inner_product(row, row + width, row, 0.0F);
    const float scale = 1 / std::sqrt(squares / width + 1e-5F);
    std::for_each(row, row + width, [scale](float& value) { value *= scale; });
  }
  return rows;
}

/// The exponential of a number that is not positive, in a form that compilers vectorize.
float quick_exp(float power) {
  float result = 1 + (power > -20 ? power : -20) / 1024;
#pragma GCC unroll 10
  for (int squarings = 0; squarings < 10; ++squarings) result *= result;
  return result;
}

/// Scaled dot-product attention. Each row of `projected` is a query, a key and a value, and all
/// rows attend to the first `keys`.
std::vector<float> attend(const std::vector<float>& projected, int keys) {
  const int rows = static_cast<int>(projected.size()) / (3 * width);
  const int padded = (keys + column_block - 1) / column_block * column_block;
  std::vector<float> result(rows * width);
  std::vector<float> turned_keys(head_width * padded);
  std::vector<float> values(keys * head_width);
  for (int head = 0; head < width; head += head_width) {
    for (int key = 0; key < keys; ++key) {
      const float* row = &projected[key * 3 * width + head];
      for (int at = 0; at < head_width; ++at) turned_keys[at * padded + key] = row[width + at] / 4;
      std::copy_n(row + 2 * width, head_width, &values[key * head_width]);
    }
    std::vector<float> weights(rows * padded);
    add_product(weights.data(), {&projected[head], rows, 3 * width, head_width}, turned_keys.data(),
                padded);
    std::vector<float> totals(rows);
    for (int row = 0; row < rows; ++row) {
      const std::span scores(&weights[row * padded], keys);
      const float top = std::ranges::max(scores);
      for (float& score : scores) score = quick_exp(score - top);
      totals[row] = std::reduce(scores.begin(), scores.end());
    }
    std::vector<float> mixed(rows * head_width);
    add_product(mixed.data(), {weights.data(), rows, padded, keys}, values.data(), head_width);
    for (int at = 0; at < rows * head_width; ++at) {
      result[at / head_width * width + head + at % head_width] =
          mixed[at] / totals[at / head_width];
    }
  }
  return result;
}

}  // namespace

std::array<float, 7> place_features(Place place, Size cells, Symmetry symmetry) {
  const auto centred = [](int at, int count) { return (2.0F * at + 1) / count - 1; };
  const float down = centred(place.row, cells.height);
  float x = centred(place.column, cells.width) * (symmetry.mirrored ? -1 : 1);
  float y = down * (symmetry.flipped ? -1 : 1);
  if (symmetry.transposed) std::swap(x, y);
  const bool is_inner =
      Place{place.column - 1, place.row - 1}.is_within({cells.width - 2, cells.height - 2});
  return {x,
          y,
          -down,
          place.is_within(cells) ? 0.0F : 1.0F,
          is_inner ? 0.0F : 1.0F,
          std::log(cells.width / 6.0F),
          std::log(cells.height / 6.0F)};
}

double same_side(const CellOutputs& a, const CellOutputs& b) {
  constexpr double surest = 8;
  double squares = 0;
  for (std::size_t at = 0; at < a.look.size(); ++at) {
    squares += (a.look[at] - b.look[at]) * (a.look[at] - b.look[at]);
  }
  return std::max(surest - squares, -surest);
}

BoardNetwork::Linear::Linear(std::span<const std::byte> file, const std::string& name)
    : weights(numbers_in(file, name + ".weight")), biases(numbers_in(file, name + ".bias")) {}

void BoardNetwork::Linear::add_to(std::vector<float>& sums,
                                  const std::vector<float>& inputs) const {
  const int outputs = static_cast<int>(biases.size());
  const int length = static_cast<int>(weights.size()) / outputs;
  for (auto row = sums.begin(); row != sums.end(); row += outputs) {
    std::transform(biases.begin(), biases.end(), row, row, std::plus());
  }
  add_product(sums.data(),
              {inputs.data(), static_cast<int>(inputs.size()) / length, length, length},
              weights.data(), outputs);
}

std::vector<float> BoardNetwork::Linear::operator()(const std::vector<float>& inputs) const {
  std::vector<float> sums(inputs.size() / (weights.size() / biases.size()) * biases.size());
  add_to(sums, inputs);
  return sums;
}

BoardNetwork::BoardNetwork(std::span<const std::byte> file)
    : encoder_(file), place_(file, "place"), head_(file, "head") {
  for (;;) {
    const std::string name = "blocks." + std::to_string(blocks_.size());
    if (!find_tensor(file, name + ".project.bias")) break;
    blocks_.push_back({{file, name + ".project"},
                       {file, name + ".merge"},
                       {file, name + ".widen"},
                       {file, name + ".narrow"}});
  }
}

std::vector<CellOutputs> BoardNetwork::compare(std::vector<float> embeddings,
                                               std::span<const Place> places, Size cells,
                                               Symmetry symmetry) const {
  std::vector<float> features;
  int within = 0;
  for (const Place place : places) {
    std::ranges::copy(place_features(place, cells, symmetry), std::back_inserter(features));
    within += place.is_within(cells);
  }
  std::vector<float> stream = std::move(embeddings);
  place_.add_to(stream, features);
  for (const Block& block : blocks_) {
    block.merge.add_to(stream, attend(block.project(normalized(stream)), within));
    std::vector<float> hidden = block.widen(normalized(stream));
    for (float& value : hidden) value = value > 0 ? value : 0;
    block.narrow.add_to(stream, hidden);
  }
  std::vector<CellOutputs> outputs(places.size());
  static_assert(sizeof(CellOutputs) == column_block * sizeof(float));
  std::memcpy(outputs.data(), head_(normalized(stream)).data(),
              outputs.size() * sizeof(CellOutputs));
  return outputs;
}

}  // namespace oxo::vision
