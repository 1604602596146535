#include "engine/heuristic/gomoku_weights.hpp"

#include <cstring>

namespace oxo::heuristic {
namespace {

// It has all but the mixing.
bool read_version_one(std::span<const std::byte> file, GomokuWeights& weights) {
  constexpr std::string_view signature = "oxo weights 1\n";
  constexpr std::size_t count = offsetof(GomokuWeights, mixing) / sizeof(float);
  if (file.size() != signature.size() + 2 * count + sizeof(std::uint64_t) ||
      std::memcmp(file.data(), signature.data(), signature.size()) != 0) {
    return false;
  }
  StoredTensor{file.subspan(signature.size(), 2 * count), 16384}.copy_to(
      numbers_of(weights).first(count));
  return true;
}

void clamp(auto& array, float limit) {
  for (float& number : numbers_of(array)) number = std::clamp(number, -limit, limit);
}

}  // namespace

bool GomokuWeights::read(std::span<const std::byte> file, const std::string& prefix) {
  const bool has_tensors = read_tensor(file, prefix + "by_pattern", by_pattern) &&
                           read_tensor(file, prefix + "by_shape", by_shape) &&
                           read_tensor(file, prefix + "mixing", mixing) && head.read(file, prefix);
  if (!has_tensors && !read_version_one(file, *this)) return false;
  clamp(by_pattern, weight_limit);
  clamp(by_shape, weight_limit);
  clamp(mixing, mixing_limit);
  return true;
}

}  // namespace oxo::heuristic
