#pragma once

// A job's proof travels with its result, in the lines just before it.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oxo::jobs {

/// One such line: `{"oxo_proof":1,"piece":NUMBER,"bytes":"BASE64"}`. There may be gigabytes of
/// them, so they have exactly this form, and need no JSON parser.
struct Piece {
  static constexpr std::size_t max_bytes = 45'000;  ///< So that a line is under 64 KiB.

  int number;  ///< From 0 in each proof.
  std::string_view base64;

  static std::optional<Piece> parse(std::string_view line);

  /// What is not Base64 reads as some other bytes, which the checker will judge.
  std::vector<std::byte> bytes() const;
};

using LineSink = std::function<void(std::string_view)>;

/// Writes `bytes` as pieces, the first of which has the number `count`, and adds them to that.
void write_pieces(std::span<const std::byte> bytes, int& count, const LineSink& sink);

}  // namespace oxo::jobs
