// The one place that decides which form a text has.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <oxo/internal/names.hpp>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo {
namespace {

// Without the quotes or the code fence around it, and the end of the sentence after those.
std::string_view unquoted(std::string_view text) {
  const std::string_view inner = trimmed(text);
  if (!has_any(inner.substr(0, 1), "\"'`")) return text;
  // A fence's first line may name a language.
  const bool is_fence = inner.starts_with("```") && has(inner, "\n") && inner.ends_with("\n```");
  const auto first = is_fence ? inner.find('\n') : inner.find_first_not_of(inner[0]);
  if (first == std::string_view::npos) return "";
  const auto end = inner.find(inner[0], first);
  const bool is_one_quote =
      end != std::string_view::npos && has_only(inner.substr(end), "\"'`.,;!?");
  return is_one_quote ? inner.substr(first, end - first) : text;
}

// Where a text is neither a board nor moves: whether the board's refusal is the one that helps.
bool is_meant_as_board(std::string_view text, Game game, ErrorCode as_board, ErrorCode as_moves) {
  if (as_moves == ErrorCode::needs_xy) return false;
  if (as_board == ErrorCode::needs_by_column || as_board == ErrorCode::impossible_position)
    return true;
  if (as_board == ErrorCode::needs_turn || as_board == ErrorCode::needs_began) return true;
  if (text.starts_with('{') || has(text, "[[[")) return true;
  if (has_any(text, "/|") || has(text, "'x'") || has(text, "\"x\"")) return true;
  const auto cells = std::ranges::count_if(text, [](char c) { return has_any({&c, 1}, ".012"); });
  return !has_any(text, "3456789") ? 3 * cells >= 2 * game.cells()
                                   : has_any(text, "\r\n") && has(text, ". .");
}

Result<Position> read_board(std::string_view text, const ReadOptions& options) {
  if (!readers::is_array(text)) return readers::read_drawn_board(text, options);
  Result<Position> array = readers::read_array(text, options);
  const auto openers = words(text.substr(0, text.find_first_not_of("[({ \t\r\n")), whitespace);
  const bool is_nested = openers.size() > 1 || (openers.size() == 1 && openers[0].size() > 1);
  if (readers::is_board(array) || is_nested) return array;
  const Result<Position> drawn = readers::read_drawn_board(text, options);  // [ ][x][ ]
  return readers::is_board(drawn) ? drawn : array;
}

// `d d e c`. Letters that run together are not taken, since any short word would be a game.
bool names_columns(std::string_view text, Game game) {
  const auto names = words(text, " \t,;");
  return game.gravity() && !names.empty() && std::ranges::all_of(names, [&](std::string_view name) {
           return name.size() == 1 && game.contains({name[0] - 'a', 0});
         });
}

// Moves come first: a board that is also a legal list of moves would have to be full of 1 and 2,
// and so have two columns at most.
Result<Record> read_board_or_moves(std::string_view text, const ReadOptions& options) {
  const Position empty(*options.game, readers::first_mover(options));
  const std::string_view bare = trimmed(text);
  if (bare.empty() || bare == "start" || bare == "[]") return Record{empty, {}};
  const auto as_record = [](const Position& position) { return Record{position, {}}; };
  if (!has_any(bare, digits)) {
    const Result<Position> board = read_board(text, options);
    if (board || !names_columns(bare, *options.game)) return board.map(as_record);
    return readers::read_move_list(bare, empty, options.notation);
  }

  Result<Record> moves = readers::read_move_list(bare, empty, options.notation);
  if (moves) return moves;
  const Result<Position> board = read_board(text, options);
  if (!board) {
    const bool is_board =
        is_meant_as_board(bare, *options.game, board.error().code, moves.error().code);
    return is_board ? tl::unexpected(board.error()) : moves;
  }
  // `123456789` is a game that goes on too long, not the numbers in an empty board's cells.
  const bool counts_from_one = has_only(bare, "123456789, ") && board->stones() == 0;
  return counts_from_one ? moves : as_record(*board);
}

// `xo./.x./..o`, exactly as oxo prints it. Batches and jobs hold millions of these.
std::optional<Position> read_own_form(std::string_view text, const ReadOptions& options) {
  const Game game = options.game.value_or(Game{});
  const int width = game.columns() + 1;
  if (std::ssize(text) != game.rows() * width - 1 || options.notation == Notation::by_column)
    return {};
  std::vector<std::optional<Side>> board(game.cells());
  for (int i = 0; i < std::ssize(text); ++i) {
    const Cell cell{i % width, game.rows() - 1 - i / width};
    if (!has_any(text.substr(i, 1), game.contains(cell) ? "xo." : "/")) return {};
    if (text[i] == 'x' || text[i] == 'o')
      board[game.index(cell)] = text[i] == 'x' ? Side::x : Side::o;
  }
  if (!options.began.empty() || !options.turn_colour.empty()) return {};
  const Result<Position> position = Position::from_board(game, board, options.turn);
  return position ? std::optional(*position) : std::nullopt;
}

Result<Record> read_text(std::string_view text, ReadOptions options) {
  const std::string plain = folded(text);
  std::string_view rest = unquoted(plain);
  if (readers::is_link(rest)) return readers::read_link(rest, options);

  const std::string_view opening = trimmed(rest).substr(0, 2);
  if (opening == "x:" || opening == "o:") {
    const auto given = readers::give_turn(*parse_side(opening.substr(0, 1)), options);
    if (!given) return tl::unexpected(given.error());
    rest = unquoted(rest.substr(rest.find(':') + 1));
  }
  options.game = options.game.value_or(Game{});
  // A string that was printed with its escapes.
  return read_board_or_moves(replaced(rest, "\\n", "\n"), options);
}

Result<Record> read_any_form(std::string_view text, const ReadOptions& options) {
  if (readers::is_saved_game(text)) return readers::read_saved_game(text, options);
  if (text.size() > max_text_bytes) {
    return fail(ErrorCode::bad_notation,
                "the position is longer than 64 KiB; give one board or one list of moves");
  }
  if (!is_utf8(text)) {
    return fail(ErrorCode::bad_notation,
                fmt::format("{} is not UTF-8 text; save it as UTF-8", quote(text)));
  }
  return read_text(text, options);
}

// A board's reader has weighed these already, but moves have their own order and no colours.
Result<Record> check_sides(Record record, const ReadOptions& options) {
  const auto began = parse_side(options.began);
  if (began && beginner(record.start) != *began) {
    return fail(ErrorCode::impossible_position,
                fmt::format("{} is said to have begun, but here {} did", name_of(*began),
                            name_of(opponent(*began))));
  }
  if (!options.turn_colour.empty() && !record.moves.empty()) {
    return fail(ErrorCode::bad_notation,
                fmt::format("{} is not a side in a list of moves; give x or o",
                            quote(options.turn_colour)));
  }
  return record;
}

}  // namespace

Result<std::string> parse_side_name(std::string_view text) {
  std::string name = normalized(text);
  if (name == "gray") name = "grey";
  if (has_word("x o black blue green grey orange pink purple red white yellow", name)) return name;
  return fail(ErrorCode::invalid_argument,
              fmt::format("{} is not a side; give x, o or a colour such as red", quote(text)));
}

Result<Notation> parse_notation(std::string_view text) {
  constexpr std::array<std::string_view, 4> names{"standard", "columns0", "xy", "by-column"};
  const auto found = std::ranges::find(names, replaced(normalized(text), "_", "-"));
  if (found != names.end()) return static_cast<Notation>(found - names.begin());
  return fail(
      ErrorCode::invalid_argument,
      fmt::format("{} is not a notation; give columns0, xy, by-column or standard", quote(text)));
}

Position Record::position() const {
  Position position = start;
  for (const Move move : moves) position = position.play(move);
  return position;
}

Result<Record> read_record(std::string_view text, const ReadOptions& options) {
  if (const auto position = read_own_form(text, options)) return Record{*position, {}};
  for (const std::string& name : {options.began, options.turn_colour}) {
    if (name.empty()) continue;
    if (const auto known = parse_side_name(name); !known) return tl::unexpected(known.error());
  }
  return read_any_form(text, options).and_then([&](const Record& record) {
    return check_sides(record, options);
  });
}

Result<Position> parse_position(Game game, std::string_view text, std::optional<Side> turn) {
  return read_record(text, {game, turn}).and_then([&](const Record& record) {
    return readers::agreed_game(record.start.game(), game).map([&](Game) {
      return record.position();
    });
  });
}

}  // namespace oxo
