#include "engine/heuristic/weights.hpp"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/checksum.hpp"

// | "oxo weights 1\n" | each weight times 16384: 16 bits | the checksum of all that: 64 bits |
// Numbers are little-endian.

namespace oxo::heuristic {
namespace {

constexpr std::string_view signature = "oxo weights 1\n";
constexpr float stored_scale = 16384;

void append(std::vector<std::byte>& bytes, std::span<const std::byte> more) {
  for (const std::byte byte : more) bytes.push_back(byte);
}

}  // namespace

Result<void> Weights::read(std::span<const std::byte> bytes) {
  const std::size_t body = signature.size() + all().size() * sizeof(std::int16_t);
  std::uint64_t sum = 0;
  const bool has_size = bytes.size() == body + sizeof sum;
  if (has_size) std::memcpy(&sum, &bytes[body], sizeof sum);
  if (!has_size || std::memcmp(bytes.data(), signature.data(), signature.size()) != 0 ||
      sum != checksum(bytes.first(body))) {
    return fail("the weights are damaged, or belong to another release of oxo");
  }
  const std::byte* next = &bytes[signature.size()];
  for (float& weight : all()) {
    std::int16_t stored = 0;
    std::memcpy(&stored, next, sizeof stored);
    next += sizeof stored;
    weight = std::clamp(static_cast<float>(stored) / stored_scale, -weight_limit, weight_limit);
  }
  return {};
}

std::vector<std::byte> Weights::write() {
  std::vector<std::byte> bytes;
  append(bytes, std::as_bytes(std::span(signature)));
  for (const float weight : all()) {
    const auto stored = static_cast<std::int16_t>(std::lround(weight * stored_scale));
    append(bytes, std::as_bytes(std::span(&stored, 1)));
  }
  const std::uint64_t sum = checksum(bytes);
  append(bytes, std::as_bytes(std::span(&sum, 1)));
  return bytes;
}

}  // namespace oxo::heuristic
