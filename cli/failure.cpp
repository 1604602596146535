#include "cli/failure.hpp"

#include <string_view>

namespace oxo::cli {
namespace {

std::string_view hint_for(ErrorCode code) {
  switch (code) {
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
