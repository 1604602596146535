#include "api/status.hpp"

#include <array>
#include <cstdio>

namespace oxo::api {
namespace {

// Of a fixed size, so that reporting cannot fail in turn.
thread_local std::array<char, 1024> latest_message{};

oxo_status status_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalid_argument: return OXO_INVALID_ARGUMENT;
    case ErrorCode::newer_format:
    case ErrorCode::bad_notation: return OXO_BAD_NOTATION;
    case ErrorCode::needs_columns0: return OXO_NEEDS_COLUMNS0;
    case ErrorCode::needs_xy: return OXO_NEEDS_XY;
    case ErrorCode::needs_by_column: return OXO_NEEDS_BY_COLUMN;
    case ErrorCode::wrong_size: return OXO_WRONG_SIZE;
    case ErrorCode::illegal_move: return OXO_ILLEGAL_MOVE;
    case ErrorCode::impossible_position: return OXO_IMPOSSIBLE_POSITION;
    case ErrorCode::game_over: return OXO_GAME_OVER;
    case ErrorCode::unsupported_game: return OXO_UNSUPPORTED_GAME;
    case ErrorCode::out_of_memory: return OXO_OUT_OF_MEMORY;
    case ErrorCode::cancelled: return OXO_CANCELLED;
    default: return OXO_FAILED;
  }
}

}  // namespace

oxo_status report(ErrorCode code, const char* message) noexcept {
  std::snprintf(latest_message.data(), latest_message.size(), "%s", message);
  return status_of(code);
}

}  // namespace oxo::api

const char* oxo_error_message() { return oxo::api::latest_message.data(); }
const char* oxo_version() { return OXO_VERSION; }
