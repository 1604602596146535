#include "cli/io/line_reader.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "cli/failure.hpp"
#include "cli/io/console.hpp"

namespace oxo::cli {

std::optional<std::string> LineReader::next() {
  std::string line;
  while (true) {
    stop_if_interrupted();
    const int c = read_byte(file_);
    if (c == EOF) break;
    if (line.empty()) line_offset_ = bytes_read_;
    ++bytes_read_;
    if (std::exchange(after_return_, c == '\r') && c == '\n') continue;
    if (c == '\r' || c == '\n') {
      ++line_number_;
      return line;
    }
    if (line.size() <= max_text_bytes) line += static_cast<char>(c);
  }
  stop_if_interrupted();
  if (std::ferror(file_)) {
    throw Failure{Status::failed, fmt::format("cannot read the input: {}", std::strerror(errno))};
  }
  if (line.empty()) return std::nullopt;
  ++line_number_;
  return line;
}

}  // namespace oxo::cli
