#include "cli/failure.hpp"

#include <string_view>

namespace oxo::cli {
namespace {

std::string_view hint_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::needs_columns0: return "; if they count from 0, pass --notation columns0";
    case ErrorCode::needs_xy: return "; if it is 0,0 at the top left, pass --notation xy";
    case ErrorCode::needs_by_column:
      return "; for columns from the bottom up, pass --notation by-column";
    case ErrorCode::wrong_size: return "; for another size pass --game";
    case ErrorCode::out_of_memory: return "; pass a smaller --memory";
    case ErrorCode::memory_limit: return "; pass a larger --memory";
    case ErrorCode::bad_book: return "; give a file that `oxo merge` wrote, or pass --no-book";
    default: return "";
  }
}

}  // namespace

std::string with_hint(const Error& error) {
  return error.message + std::string(hint_for(error.code));
}

}  // namespace oxo::cli
