#include "api/status.hpp"

#include "service/errors.hpp"

namespace oxo::api {
namespace {

thread_local Error latest_error;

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
    case ErrorCode::bad_image: return OXO_BAD_IMAGE;
    case ErrorCode::no_board: return OXO_NO_BOARD;
    case ErrorCode::needs_turn: return OXO_NEEDS_TURN;
    case ErrorCode::needs_began: return OXO_NEEDS_BEGAN;
    case ErrorCode::needs_game_number: return OXO_NEEDS_GAME_NUMBER;
    default: return OXO_FAILED;
  }
}

}  // namespace

oxo_status report(Error error) noexcept {
  latest_error = std::move(error);
  return status_of(latest_error.code);
}

}  // namespace oxo::api

const char* oxo_error_message() { return oxo::api::latest_error.message.c_str(); }

const char* oxo_error_json() {
  using namespace oxo::service;
  thread_local std::string json;
  try {
    json = to_line(error_json(oxo::api::latest_error, FrontEnd::python));
    return json.c_str();
  } catch (const std::bad_alloc&) {
    return R"({"error":"out of memory","code":"out_of_memory"})";
  }
}

const char* oxo_version() { return OXO_VERSION; }
