#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo {

Result<Game> parse_game(std::string_view text) {
  const std::string plain = normalized(text.substr(0, max_text_bytes));
  std::string name;
  for (const std::string_view word : words(plain, " -_")) name += word;
  if (name == "tictactoe") return Game{};
  if (name == "connect4" || name == "connectfour") return Game::create(7, 6, 4, true);
  if (name == "gomoku") return Game::create(15, 15, 5);
  if (name == "renju") return Game::create_renju();

  auto fields = split(plain, ",");
  const auto ends_in = [&](std::string_view rule) {
    const bool found = fields.size() > 3 && trimmed(fields.back()) == rule;
    if (found) fields.pop_back();
    return found;
  };
  const bool renju = ends_in("renju");
  const bool exact = ends_in("exact");
  const bool gravity = ends_in("gravity");
  if (text.size() <= max_text_bytes && fields.size() == 3) {
    const auto columns = parse_number(trimmed(fields[0]));
    const auto rows = parse_number(trimmed(fields[1]));
    const auto k = parse_number(trimmed(fields[2]));
    if (columns && rows && renju) {
      if (k == 5 && !exact && !gravity) return Game::create_renju(*columns, *rows);
      return fail(ErrorCode::bad_notation,
                  "renju is five in a row, and takes no other rule; give 15,15,5,renju");
    }
    if (columns && rows && k) return Game::create(*columns, *rows, *k, gravity, exact);
  }
  return fail(ErrorCode::bad_notation,
              fmt::format("{} is not a game; give COLUMNS,ROWS,K or COLUMNS,ROWS,K,gravity, or "
                          "tictactoe, connect4, gomoku or renju",
                          quote(text)));
}

std::string to_string(Game game) {
  return fmt::format("{},{},{}{}{}{}", game.columns(), game.rows(), game.k(),
                     game.gravity() ? ",gravity" : "", game.exact() ? ",exact" : "",
                     game.renju() ? ",renju" : "");
}

}  // namespace oxo
