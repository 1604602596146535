#include "engine/heuristic/gomoku_weights.hpp"

#include <cstring>

namespace oxo::heuristic {
namespace {

bool read_version_one(std::span<const std::byte> file, GomokuWeights& weights) {
  constexpr std::string_view signature = "oxo weights 1\n";
  const std::size_t size = 2 * weights.all().size();
  if (file.size() != signature.size() + size + sizeof(std::uint64_t) ||
      std::memcmp(file.data(), signature.data(), signature.size()) != 0) {
    return false;
  }
  StoredTensor{file.subspan(signature.size(), size), 16384}.copy_to(weights.all());
  return true;
}

}  // namespace

bool GomokuWeights::read(std::span<const std::byte> file, const std::string& prefix) {
  const bool has_tensors = read_tensor(file, prefix + "by_pattern", by_pattern) &&
                           read_tensor(file, prefix + "by_shape", by_shape) &&
                           head.read(file, prefix);
  if (!has_tensors && !read_version_one(file, *this)) return false;
  for (float& weight : all()) weight = std::clamp(weight, -weight_limit, weight_limit);
  return true;
}

}  // namespace oxo::heuristic
