// Piskvork's saved games: `Piskvorky 20x20, 11:11, 0`, then `x,y,milliseconds` a line, from 1,1 at
// the top left, and then the players' names. Gomocup adds the result and the league, which gives
// the rules: `0,Standard1`.

#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {

bool is_psq(std::string_view text) {
  return normalized(text.substr(0, 64)).starts_with("piskvork");
}

std::vector<std::string_view> psq_games(std::string_view text) {
  std::vector<std::string_view> games;
  for (std::size_t end = 0; end != std::string_view::npos;
       text.remove_prefix(games.back().size())) {
    end = text.find("\nPiskvorky ", games.empty() ? text.find_first_not_of(whitespace) : 1);
    games.push_back(text.substr(0, end));
  }
  return games;
}

Result<Record> read_psq(std::string_view text, const ReadOptions& options) {
  const std::string plain = normalized(text);
  const auto lines = words(plain, "\r\n");
  const auto header = words(lines[0], " \tx,;");
  const auto columns = header.size() >= 3 ? parse_number(header[1]) : std::nullopt;
  const auto rows = header.size() >= 3 ? parse_number(header[2]) : std::nullopt;
  if (!columns || !rows) {
    return fail(ErrorCode::bad_notation,
                "the .psq file's first line lacks a size, as in Piskvorky 20x20");
  }
  const auto last = words(lines.back(), ",;");
  const bool has_league = last.size() == 2 && parse_number(last[0]);
  const auto game = overline_rule(has_league ? last[1] : "").and_then([&](Overline overline) {
    return game_of_size(*columns, *rows, overline, options.game);
  });
  if (!game) return tl::unexpected(game.error());

  std::vector<std::string> names;
  std::optional<std::string_view> first_other;
  for (std::size_t number = 1; number < lines.size() && std::ssize(names) <= game->cells();
       ++number) {
    const auto fields = words(lines[number], ",; \t");
    if (fields.empty()) continue;
    const auto x = parse_number(fields[0]);
    const auto y = fields.size() > 1 ? parse_number(fields[1]) : std::nullopt;
    if (!x || !y) {
      if (!first_other) first_other = lines[number];
      continue;
    }
    const Cell cell{*x - 1, game->rows() - *y};
    if (first_other || !game->contains(cell)) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("move {}: {} is not a cell from 1,1 to {},{}", names.size() + 1,
                              quote(first_other.value_or(lines[number])), *columns, *rows));
    }
    names.push_back(to_string(cell));
  }
  return play_saved_moves(Position(*game, first_mover(options)), names);
}

}  // namespace oxo::readers
