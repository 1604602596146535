// Games with tags as in chess's PGN, which PlayOK writes: `[GameType "61,15"]`, and then
// `1. h8 h9 2. i8 white 3. -- g8`. In swap2 a player may choose a colour, or wait for that choice,
// in place of a move; the stones alternate all the same.

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

constexpr std::string_view harmless_tags =
    "annotator black blackelo date event plycount result round site termination time timecontrol "
    "utcdate utctime white whiteelo";

// PlayOK's number for gomoku, and the board's side.
Result<Game> game_of_type(std::string_view type, std::optional<Game> given) {
  const auto fields = split(type, ",");
  const auto side =
      fields.size() == 2 && fields[0] == "61" ? parse_number(fields[1]) : std::nullopt;
  if (side) return game_of_size(*side, *side, Overline::unsaid, given);
  return fail(ErrorCode::unsupported_game,
              fmt::format("the GameType {} is not PlayOK's gomoku, which is 61", quote(type)));
}

bool is_tag(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('[') && line.ends_with("\"]") && has_any(line.substr(1, 1), letters) &&
         line.find(" \"") == line.find_first_not_of(letters, 1);
}

}  // namespace

bool is_pgn(std::string_view text) {
  const std::string start = normalized(text.substr(0, 256));
  return is_tag(split(start, "\r\n")[0]);
}

std::vector<std::string_view> pgn_games(std::string_view text) {
  std::vector<std::string_view> games;
  bool has_moves = false;
  for (const std::string_view line : words(text, "\r\n")) {
    const std::string plain = normalized(line);
    if (is_tag(plain) && std::exchange(has_moves, false)) {
      games.push_back(text.substr(0, line.data() - text.data()));
      text.remove_prefix(games.back().size());
    }
    has_moves = has_moves || (!is_tag(plain) && !plain.empty());
  }
  games.push_back(text);
  return games;
}

Result<Record> read_pgn(std::string_view text, const ReadOptions& options) {
  const std::string plain = folded(text);
  Result<Game> game = options.game.value_or(Game{});
  std::string moves;
  for (const std::string_view line : words(plain, "\r\n")) {
    if (!is_tag(line)) {
      for (const std::string_view word : words(line, " \t")) {
        if (!has_word("white black --", word)) moves.append(word).append(" ");
      }
      continue;
    }
    const std::string_view name = words(line, " \t[")[0];
    if (name == "gametype") {
      game = game_of_type(split(line, "\"")[1], options.game);
    } else if (!has_word(harmless_tags, name)) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("oxo does not know the tag {}, which may set the rules or stones",
                              quote(name)));
    }
  }
  if (moves.size() > max_text_bytes) {
    return fail(ErrorCode::bad_notation, "the game's moves are longer than 64 KiB");
  }
  return game.and_then([&](Game rules) {
    return read_move_list(moves, Position(rules, first_mover(options)), options.notation);
  });
}

}  // namespace oxo::readers
