#include "engine/heuristic/weights.hpp"

#include <cstring>
#include <string>

#include "base/weights_file.hpp"

namespace oxo::heuristic {
namespace {

bool read_version_one(std::span<const std::byte> file, Weights& weights) {
  constexpr std::string_view signature = "oxo weights 1\n";
  const std::size_t size = 2 * weights.all().size();
  if (file.size() != signature.size() + size + sizeof(std::uint64_t) ||
      std::memcmp(file.data(), signature.data(), signature.size()) != 0) {
    return false;
  }
  StoredTensor{file.subspan(signature.size(), size), 16384}.copy_to(weights.all());
  return true;
}

bool read_tensors(std::span<const std::byte> file, std::string_view prefix, Weights& weights) {
  const auto read = [&](std::string_view name, auto& array) {
    const std::span numbers(reinterpret_cast<float*>(&array), sizeof array / sizeof(float));
    const auto tensor = find_tensor(file, std::string(prefix).append(name));
    if (!tensor || tensor->size() != numbers.size()) return false;
    tensor->copy_to(numbers);
    return true;
  };
  Head& head = weights.head;
  return read("by_pattern", weights.by_pattern) && read("by_shape", weights.by_shape) &&
         read("first.weight", head.first.weights) && read("first.bias", head.first.biases) &&
         read("second.weight", head.second.weights) && read("second.bias", head.second.biases) &&
         read("policy.weight", head.policy.weights) && read("policy.bias", head.policy.biases) &&
         read("value.weight", head.value.weights) && read("value.bias", head.value.biases);
}

}  // namespace

Result<void> Weights::read(std::span<const std::byte> file, std::string_view prefix) {
  if (!ends_in_checksum(file) ||
      !(read_tensors(file, prefix, *this) || read_version_one(file, *this))) {
    return fail("the weights are damaged, or belong to another release of oxo");
  }
  for (float& weight : all()) weight = std::clamp(weight, -weight_limit, weight_limit);
  return {};
}

}  // namespace oxo::heuristic
