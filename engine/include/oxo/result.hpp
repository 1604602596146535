#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

namespace oxo {

/// What kind of thing was refused. Later releases may add codes, so give a switch a default.
enum class ErrorCode : std::uint8_t {
  other,
  invalid_argument,     ///< A size, a level or an option is out of range.
  bad_notation,         ///< The text is not a game, a position or a move.
  needs_columns0,       ///< The text seems to be in Notation::columns0, but that was not given.
  needs_xy,             ///< The same for Notation::xy.
  needs_by_column,      ///< The same for Notation::by_column.
  wrong_size,           ///< The board has another size than the game.
  illegal_move,         ///< The cell is taken or forbidden, or no disc would land on it.
  impossible_position,  ///< No game could lead to this board and turn.
  game_over,            ///< That needs an unfinished game.
  unsupported_game,     ///< That cannot be done under these rules.
  out_of_memory,        ///< The system cannot spare the memory that was asked for.
  memory_limit,         ///< The work needs more memory than was allowed.
  newer_format,         ///< A later release wrote the book, the proof or the link.
  bad_book,             ///< The bytes are not a whole opening book.
  bad_proof,            ///< The bytes are not in the format of a proof.
  truncated_proof,      ///< They are right as far as they go, but end too soon.
  false_proof,          ///< The proof does not show what it claims.
  cancelled,
  needs_turn,         ///< No order of moves shows whose turn it is.
  needs_began,        ///< The sides are colours, and either could have begun.
  needs_game_number,  ///< The file holds several games.
  bad_image,          ///< The bytes are not a whole picture in a format that is read.
  no_board,           ///< The picture shows none, or one that is in doubt.
};

/// Why something was refused: one line that names the cause and, where there is one, the fix.
struct Error {
  std::string message;
  ErrorCode code = ErrorCode::other;

  /// For needs_turn, needs_began and needs_game_number, answers that would settle it.
  std::vector<std::string> choices = {};
};

/// A value or an Error. The engine throws nothing.
template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(ErrorCode code, std::string message) {
  return tl::unexpected<Error>(Error{std::move(message), code});
}

inline tl::unexpected<Error> fail(std::string message) {
  return fail(ErrorCode::other, std::move(message));
}

}  // namespace oxo
