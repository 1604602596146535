#include "cli/failure.hpp"

#include <fmt/core.h>

#include <string_view>

namespace oxo::cli {
namespace {

// "--turn x or --turn o"
std::string either(std::string_view option, const Error& error) {
  std::string text;
  for (const std::string& choice : error.choices) {
    text += fmt::format("{}{} {}", text.empty() ? "" : " or ", option, choice);
  }
  return text;
}

std::string hint_for(const Error& error) {
  switch (error.code) {
    case ErrorCode::needs_began:
      return "; say who began, with " + either("--began", error) + ", or who moves, with --turn";
    case ErrorCode::needs_turn: return "; if they are right, pass " + either("--turn", error);
    case ErrorCode::needs_game_number: return "; choose one with --game-number, counting from 1";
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

std::string with_hint(const Error& error) { return error.message + hint_for(error); }

}  // namespace oxo::cli
