#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace oxo::cli {

/// Reads lines that end in LF, CRLF or CR, in constant memory.
class LineReader {
 public:
  explicit LineReader(std::FILE* file) : file_(file) {}

  /// The next line, or nothing at the end of the input. An overlong line is cut to one byte more
  /// than `max_text_bytes`, which every parser refuses.
  std::optional<std::string> next();

  /// The number of the latest line, from 1.
  std::int64_t line_number() const { return line_number_; }

  /// The bytes before the latest line.
  std::uint64_t offset() const { return line_offset_; }

 private:
  std::FILE* file_;
  std::int64_t line_number_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::uint64_t line_offset_ = 0;
  bool after_return_ = false;
};

}  // namespace oxo::cli
