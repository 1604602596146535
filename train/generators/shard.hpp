#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace oxo::train {

/// A folder of samples for train/samples.py. It holds NumPy arrays, named by what a row is:
///
///     sample.NAME.npy     a row for each sample
///     item.NAME.npy       a row for each item, of which a sample has any number
///     constant.NAME.npy   one row, which tells the model a size or a limit of the C++ network
///
/// A failure to write throws.
class Shard {
 public:
  explicit Shard(std::filesystem::path folder);

  /// Appends a row to the array `name`: a number, or a range of numbers. Its `shape` is needed only
  /// if it has several dimensions.
  template <class Row>
  void add(const std::string& name, const Row& row, const std::vector<int>& shape = {}) {
    if constexpr (std::is_arithmetic_v<Row>) {
      append(name, std::as_bytes(std::span(&row, 1)), type_name<Row>(), {});
    } else {
      append(name, std::as_bytes(std::span(row)), type_name<typename Row::value_type>(),
             shape.empty() ? std::vector{static_cast<int>(row.size())} : shape);
    }
  }

  /// Appends many rows at once: numbers, or arrays of numbers.
  template <class Row>
  void add_all(const std::string& name, const std::vector<Row>& rows) {
    const auto bytes = std::as_bytes(std::span(rows));
    if constexpr (std::is_arithmetic_v<Row>) {
      append(name, bytes, type_name<Row>(), {}, rows.size());
    } else {
      append(name, bytes, type_name<typename Row::value_type>(), {std::tuple_size_v<Row>},
             rows.size());
    }
  }

  /// Follows each sample's rows. Training draws it in proportion to its `priority`.
  void end_sample(int items = 0, float priority = 1);

  int samples() const { return samples_; }

  /// Writes the arrays' headers, without which they cannot be read.
  void finish();

 private:
  struct Array {
    std::ofstream file;
    std::string type;
    std::vector<int> row_shape;
    std::size_t rows = 0;
  };

  template <class Number>
  static std::string type_name() {
    const char kind = std::is_floating_point_v<Number> ? 'f' : std::is_signed_v<Number> ? 'i' : 'u';
    return {'<', kind, '0' + sizeof(Number)};
  }

  void append(const std::string& name, std::span<const std::byte> bytes, const std::string& type,
              const std::vector<int>& shape, std::size_t rows = 1);

  std::filesystem::path folder_;
  std::map<std::string, Array> arrays_;
  int samples_ = 0;
};

}  // namespace oxo::train
