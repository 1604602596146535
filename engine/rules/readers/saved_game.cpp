// What the forms of saved game share: telling them apart, choosing one game of a file, and rules.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/renju.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"
#include "engine/rules/readers/sgf_syntax.hpp"

namespace oxo::readers {
namespace {

using Games = std::vector<std::string_view>;

Result<std::string_view> chosen_game(const Games& games, std::optional<int> number) {
  const auto count = std::ssize(games);
  if (!number && count > 1) {
    constexpr int most_offered = 8;
    Error error{fmt::format("the file holds {} games", count), ErrorCode::needs_game_number};
    for (int offered = 1; offered <= count && offered <= most_offered; ++offered) {
      error.choices.push_back(std::to_string(offered));
    }
    return tl::unexpected(error);
  }
  if (number.value_or(1) >= 1 && number.value_or(1) <= count) return games[number.value_or(1) - 1];
  return fail(ErrorCode::invalid_argument, fmt::format("there is no game {}: the file holds {}",
                                                       *number, counted(count, "game")));
}

bool is_xml(std::string_view text) {
  const std::string start = normalized(text.substr(0, 64));
  return start.starts_with('<') && has_any(std::string_view(start).substr(1, 1), "?!rdg") &&
         !is_link(start);
}

}  // namespace

bool is_saved_game(std::string_view text) {
  return is_sgf(text) || is_psq(text) || is_pgn(text) || is_episode(text) || is_xml(text);
}

Result<Record> read_saved_game(std::string_view text, const ReadOptions& options) {
  if (text.size() > max_saved_game_bytes) {
    return fail(ErrorCode::bad_notation, "the saved game is longer than 16 MiB");
  }
  if (is_xml(text)) {
    if (!has(text, "<move")) return fail(ErrorCode::bad_notation, "oxo reads no XML or HTML");
    return chosen_game(rif_games(text), options.game_number).and_then([&](std::string_view game) {
      return read_rif(game, text, options);
    });
  }
  return split_games(text)
      .and_then([&](const Games& all) { return chosen_game(all, options.game_number); })
      .and_then([&](std::string_view game) {
        if (is_sgf(text)) return read_sgf(game, options);
        if (is_psq(text)) return read_psq(game, options);
        return is_pgn(text) ? read_pgn(game, options) : read_episode(game, options);
      });
}

Result<Record> play_saved_moves(const Position& start, std::vector<std::string> names) {
  Result<Record> whole = play_moves(start, names);
  if (whole || !start.game().renju()) return whole;
  const std::string last = names.back();
  names.pop_back();
  Result<Record> before = play_moves(start, names);
  if (!before) return whole;
  Position position = start;
  for (const Move move : before->moves) position = position.play(move);
  const auto is_last = [&](Cell cell) { return to_string(cell) == last; };
  return std::ranges::any_of(renju::forbidden_cells(position), is_last) ? before : whole;
}

Result<Overline> overline_rule(std::string_view name) {
  if (has(name, "caro"))
    return fail(ErrorCode::unsupported_game,
                "this is a game of caro, whose rules oxo does not know");
  if (has(name, "renju")) return Overline::as_in_renju;
  if (has(name, "freestyle") || has(name, "free-style") || has(name, "fastgame")) {
    return Overline::wins;
  }
  return has(name, "standard") || has(name, "exact") ? Overline::does_not_win : Overline::unsaid;
}

Result<Game> agreed_game(Game named, std::optional<Game> given) {
  if (!given || given == named) return named;
  return fail(ErrorCode::wrong_size,
              fmt::format("this is a game of {}, not of {}", to_string(named), to_string(*given)));
}

// `gomoku` stands for five in a row of any size, with whatever the file says of overlines.
Result<Game> game_of_size(int columns, int rows, Overline overline, std::optional<Game> given) {
  const bool is_gomoku = !given || (given->k() == 5 && !given->gravity());
  if (!is_gomoku && overline == Overline::unsaid && given->columns() == columns &&
      given->rows() == rows) {
    return *given;
  }
  if (overline == Overline::unsaid && given && given->exact()) overline = Overline::does_not_win;
  if (overline == Overline::unsaid && given && given->renju()) overline = Overline::as_in_renju;
  const bool exact = overline == Overline::does_not_win;
  const bool renju = overline == Overline::as_in_renju;
  const bool suits =
      is_gomoku && (!given || ((exact || !given->exact()) && (renju || !given->renju())));
  return (renju ? Game::create_renju(columns, rows) : Game::create(columns, rows, 5, false, exact))
      .and_then([&](Game game) { return agreed_game(game, suits ? std::nullopt : given); });
}

}  // namespace oxo::readers

oxo::Result<std::vector<std::string_view>> oxo::split_games(std::string_view text) {
  if (readers::is_sgf(text)) return readers::sgf_games(text);
  if (readers::is_psq(text)) return readers::psq_games(text);
  if (readers::is_xml(text) && has(text, "<move")) {
    // Apart from its file, a game of gomoku would pass for one of renju.
    std::vector<std::string_view> games = readers::rif_games(text);
    const auto is_gomoku = [&](std::string_view game) {
      return readers::is_rif_gomoku(game, text);
    };
    if (games.size() == 1) return std::vector{text};
    if (std::ranges::none_of(games, is_gomoku)) return games;
    return tl::unexpected(readers::chosen_game(games, std::nullopt).error());
  }
  return readers::is_pgn(text) ? readers::pgn_games(text) : std::vector{text};
}
