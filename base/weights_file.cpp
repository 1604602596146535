#include "base/weights_file.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>

#include "base/checksum.hpp"

namespace oxo {
namespace {

constexpr std::string_view weights_signature = "oxo weights 2\n";
constexpr std::size_t tensor_alignment = 64;

struct TensorHeader {
  std::array<char, 44> name;
  std::uint32_t unit;
  std::array<std::uint32_t, 4> shape;
};
static_assert(sizeof(TensorHeader) == tensor_alignment);
static_assert(std::endian::native == std::endian::little);

// A finite 16-bit float is a 32-bit one with 13 bits less of mantissa, and an exponent 112 lower.
float from_half(std::uint32_t half) {
  return std::bit_cast<float>((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112F;
}

}  // namespace

void StoredTensor::copy_to(std::span<float> numbers) const {
  assert(numbers.size() == size());
  const std::byte* next = bytes.data();
  const auto divisor = static_cast<float>(unit);
  for (float& number : numbers) {
    std::int16_t stored = 0;
    std::memcpy(&stored, next, sizeof stored);
    next += sizeof stored;
    number = unit == 0 ? from_half(stored) : static_cast<float>(stored) / divisor;
  }
}

bool ends_in_checksum(std::span<const std::byte> file) {
  std::uint64_t sum = 0;
  if (file.size() < sizeof sum) return false;
  std::memcpy(&sum, file.last(sizeof sum).data(), sizeof sum);
  return sum == checksum(file.first(file.size() - sizeof sum));
}

std::optional<StoredTensor> find_tensor(std::span<const std::byte> file, std::string_view name) {
  const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
  if (!text.starts_with(weights_signature)) return {};
  for (std::size_t at = tensor_alignment; at + sizeof(TensorHeader) <= file.size();) {
    TensorHeader header;
    std::memcpy(&header, &file[at], sizeof header);
    at += sizeof header;
    std::size_t size = 2;
    for (const std::uint32_t side : header.shape) {
      if (side == 0 || size > (file.size() - at) / side) return {};
      size *= side;
    }
    if (name == std::string_view(header.name.begin(), std::ranges::find(header.name, '\0'))) {
      return StoredTensor{file.subspan(at, size), header.unit, header.shape};
    }
    at += (size + tensor_alignment - 1) / tensor_alignment * tensor_alignment;
  }
  return {};
}

}  // namespace oxo
