#include "vision/codec/deflate.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace oxo::vision {
namespace {

struct Code {
  std::uint32_t bits;
  int length;
};

/// The fixed Huffman codes of RFC 1951, reversed, since a stream starts at each byte's lowest bit.
constexpr auto fixed_codes = [] {
  std::array<Code, 286> codes{};
  for (std::uint32_t symbol = 0; symbol < codes.size(); ++symbol) {
    Code code{symbol - 280 + 0xc0, 8};
    if (symbol < 280) code = {symbol - 256, 7};
    if (symbol < 256) code = {symbol - 144 + 0x190, 9};
    if (symbol < 144) code = {symbol + 0x30, 8};
    for (Code& reversed = codes[symbol]; reversed.length < code.length; ++reversed.length) {
      reversed.bits = reversed.bits << 1 | (code.bits >> reversed.length & 1);
    }
  }
  return codes;
}();

std::uint32_t adler32(std::span<const std::uint8_t> bytes) {
  std::uint64_t sum = 1;
  std::uint64_t sum_of_sums = 0;
  while (!bytes.empty()) {
    const auto part = bytes.first(std::min<std::size_t>(bytes.size(), 1 << 20));
    for (const std::uint8_t byte : part) sum_of_sums += sum += byte;
    sum %= 65521;
    sum_of_sums %= 65521;
    bytes = bytes.subspan(part.size());
  }
  return sum_of_sums << 16 | sum;
}

}  // namespace

std::uint8_t* deflate_runs(std::span<const std::uint8_t> bytes, std::uint8_t* to) {
  std::uint32_t pending = 0;
  int count = 0;
  const auto put = [&](Code code) {
    pending |= code.bits << count;
    for (count += code.length; count >= 8; count -= 8, pending >>= 8) *to++ = pending;
  };
  put({0x0178, 16});  // zlib's header.
  put({3, 3});        // The last block, with fixed codes.
  for (auto at = bytes.begin(); at != bytes.end();) {
    const std::uint8_t byte = *at++;
    put(fixed_codes[byte]);
    const auto limit = at + std::min<std::ptrdiff_t>(257, bytes.end() - at);
    const auto run = std::find_if(at, limit, [byte](auto next) { return next != byte; }) - at;
    if (run < 3) continue;
    const auto length = static_cast<unsigned>(run - 3);
    const int extra_bits = std::max(0, static_cast<int>(std::bit_width(length)) - 3);
    put(fixed_codes[257 + 4 * extra_bits + (length >> extra_bits)]);
    put({length & ((1U << extra_bits) - 1), extra_bits + 5});  // And five zeros: a distance of 1.
    at += run;
  }
  put(fixed_codes[256]);
  put({0, (8 - count) % 8});
  const std::uint32_t checksum = adler32(bytes);
  for (const int shift : {24, 16, 8, 0}) *to++ = checksum >> shift;
  return to;
}

}  // namespace oxo::vision
