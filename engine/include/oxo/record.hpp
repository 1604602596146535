#pragma once

// Positions and games as people paste and save them. docs/notation.md lists the forms.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace oxo {

/// A position as it was written: a board, or the moves that lead to it.
struct Record {
  Position start;
  std::vector<Move> moves;

  /// After all the moves.
  Position position() const;
};

/// A convention that the text itself cannot show.
enum class Notation : std::uint8_t {
  standard,
  columns0,   ///< Plain numbers count from 0.
  xy,         ///< Moves are `x,y` pairs, from `0,0` at the top left.
  by_column,  ///< The board is listed a column at a time from the left, each from the bottom up.
};

/// Reads `standard`, `columns0`, `xy` or `by-column`.
Result<Notation> parse_notation(std::string_view text);

/// Reads `x`, `o`, or the name of a colour, as ReadOptions takes them.
Result<std::string> parse_side_name(std::string_view text);

struct ReadOptions {
  /// A link or a saved game brings its own. Otherwise it is tic-tac-toe by default.
  std::optional<Game> game;

  /// The side to move on a board, and the side that starts a list of moves.
  std::optional<Side> turn;
  Notation notation = Notation::standard;

  /// The side that made the first move: `x`, `o`, or one of a board's colours, such as `red`.
  std::string began = {};

  /// In place of `turn`, for a board in colours.
  std::string turn_colour = {};

  /// Which game of a file that holds several, from 1.
  std::optional<int> game_number = {};
};

/// The longest saved game. Any other form may have 64 KiB.
inline constexpr std::size_t max_saved_game_bytes = std::size_t{16} << 20;

/// Reads a board, an array, a list of moves, a link, or the content of a saved game's file. It
/// refuses text that could mean two positions, and text of which it cannot account for every part.
Result<Record> read_record(std::string_view text, const ReadOptions& options = {});

/// The text of each game in a saved game's file. Any other text is its own one game.
Result<std::vector<std::string_view>> split_games(std::string_view text);

/// The content of an SGF file that read_record reads back, with its game.
std::string to_sgf(const Record& record);

}  // namespace oxo
