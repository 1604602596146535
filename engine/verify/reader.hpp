#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <oxo/internal/streams.hpp>
#include <oxo/result.hpp>
#include <span>
#include <string>
#include <string_view>

#include "engine/verify/board.hpp"

namespace oxo::verify {

/// Reads a proof's numbers and sets, and keeps the first fault that anyone finds. Past a
/// fault everything reads as zero, which is always in range.
class Reader {
 public:
  explicit Reader(ByteSource source) : source_(std::move(source)) {}

  std::uint64_t offset() const { return offset_; }
  bool is_at_end() {
    if (rest_.empty()) rest_ = source_();
    return rest_.empty();
  }
  const std::optional<Error>& fault() const { return fault_; }

  /// Names the part of the file that the next faults are in.
  void enter(std::string_view part, std::optional<std::uint64_t> number = {}) {
    part_ = part;
    number_ = number;
  }

  void reject(ErrorCode code, std::string_view what) {
    if (fault_) return;
    const std::string place = number_ ? fmt::format("{} {}", part_, *number_) : std::string(part_);
    fault_ = {fmt::format("{}, at byte {}: {}", place, offset_, what), code};
  }
  void malformed(std::string_view what) { reject(ErrorCode::bad_proof, what); }
  void refute(std::string_view what) { reject(ErrorCode::false_proof, what); }

  unsigned byte() {
    if (!fault_ && is_at_end()) reject(ErrorCode::truncated_proof, "the file ends too soon");
    if (fault_) return 0;
    ++offset_;
    return std::to_integer<unsigned>(std::exchange(rest_, rest_.subspan(1))[0]);
  }

  /// A number below `limit`, in seven bits a byte with the lowest first.
  std::uint64_t number(std::uint64_t limit, std::string_view name) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 63; shift += 7) {
      const unsigned part = byte();
      value |= std::uint64_t{part & 0x7fU} << shift;
      if (part >= 0x80) continue;
      if (value < limit) return fault_ ? 0 : value;
      break;
    }
    malformed(fmt::format("{} is out of range", name));
    return 0;
  }

  int cell(Game game) { return static_cast<int>(number(game.cells(), "a cell")); }

  Cells cells(Game game) {
    Cells set;
    for (int first = 0; first < game.cells(); first += 8) {
      const unsigned bits = byte();
      if (game.cells() - first < 8 && bits >> (game.cells() - first) != 0) {
        malformed("a stone is off the board");
      }
      set |= Cells(bits) << first;
    }
    return fault_ ? Cells() : set;
  }

 private:
  ByteSource source_;
  std::span<const std::byte> rest_;
  std::uint64_t offset_ = 0;
  std::string_view part_ = "the header";
  std::optional<std::uint64_t> number_;
  std::optional<Error> fault_;
};

}  // namespace oxo::verify
