#include "train/generators/shard.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace oxo::train {
namespace {

// Version 1.0 of the .npy format, and the length of the text that follows.
constexpr int text_size = 118;
constexpr std::string_view npy_start{"\x93NUMPY\x01\x00\x76\x00", 10};

}  // namespace

Shard::Shard(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::filesystem::create_directories(folder_);
}

void Shard::append(const std::string& name, std::span<const std::byte> bytes,
                   const std::string& type, const std::vector<int>& shape, std::size_t rows) {
  Array& array = arrays_[name];
  if (!array.file.is_open()) {
    array.type = type;
    array.row_shape = shape;
    array.file.open(folder_ / (name + ".npy"), std::ios::binary);
    array.file.seekp(npy_start.size() + text_size);
  }
  array.file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  array.rows += rows;
  if (!array.file) throw std::runtime_error("cannot write to " + folder_.string());
}

void Shard::end_sample(int items, float priority) {
  add("sample.item_count", items);
  add("sample.priority", priority);
  ++samples_;
}

void Shard::finish() {
  for (auto& [name, array] : arrays_) {
    const std::string text =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {})}}", array.type,
                    array.rows, fmt::join(array.row_shape, ", "));
    array.file.seekp(0) << npy_start << fmt::format("{:{}}\n", text, text_size - 1);
    if (!array.file.flush()) throw std::runtime_error("cannot write to " + folder_.string());
  }
}

}  // namespace oxo::train
