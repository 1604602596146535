#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/number_groups.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view punctuation = " \t\r\n,;:._-/|>!?\"'`()[]{}";

// A word ends at punctuation, or where a letter follows a digit, as in `h8i9`.
std::vector<Token> tokens_in(std::string_view text) {
  std::vector<Token> tokens;
  while (!text.empty()) {
    std::string_view word = text.substr(0, text.find_first_of(punctuation));
    word = word.substr(0, word.find_first_not_of(digits, word.find_first_of(digits)));
    text.remove_prefix(word.size());
    tokens.push_back({word, text.substr(0, text.find_first_not_of(punctuation))});
    text.remove_prefix(tokens.back().gap.size());
  }
  return tokens;
}

// Without the result that may end a game's record.
std::string_view without_result(std::string_view text) {
  text = trimmed(text);
  const std::size_t last = text.find_last_of(whitespace);
  const bool has_result = last != std::string_view::npos &&
                          has_word("1-0 0-1 1/2-1/2 ½-½ *", text.substr(last + 1)) &&
                          text.find_first_of("-*") > last;
  return has_result ? trimmed(text.substr(0, last)) : text;
}

bool names_a_cell(const Token& token) { return !token.is_number() && has_any(token.word, digits); }

// `1 h8 2 h9`: every number counts on from 1, and stands before a cell's name.
bool has_bare_move_numbers(const std::vector<Token>& tokens, Game game) {
  int numbers = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is_number()) continue;
    const bool precedes_name = i + 1 < tokens.size() && names_a_cell(tokens[i + 1]);
    if (parse_number(tokens[i].word) != ++numbers || !precedes_name) return false;
  }
  return numbers > (game.cells() > 25 && !game.gravity() ? 0 : 1) && tokens[0].is_number();
}

// The 1. and 2. of `1. h8 i9 2. j10 g7`.
void drop_move_numbers(std::vector<Token>& tokens) {
  std::vector<Token> moves;
  int next_number = 1;
  bool follows_number = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const auto& [word, gap] = tokens[i];
    follows_number =
        !follows_number && (i == 0 || next_number > 1) && i + 1 < tokens.size() &&
        parse_number(word) == next_number && has_any(gap.substr(0, 1), ".):") &&
        (!tokens[i + 1].is_number() || trimmed(gap.substr(1), "(").find_first_of(" \t") == 0);
    next_number += int{follows_number};
    if (!follows_number) moves.push_back(tokens[i]);
  }
  tokens = moves;
}

// Among numbers a dot, a dash or a bar may belong to a board, as in `..1....`, or to a number.
bool is_plain_gap(std::string_view gap, bool is_last) {
  if (gap == "-" || gap == "_" || trimmed(gap) == "->" || gap == " - ") return !is_last;
  const std::string_view rest = trimmed(gap, " \t\r\n,;\"'`()[]{}");
  return rest.empty() || (is_last && (rest == "." || rest == "!" || rest == "?"));
}

Result<Record> read_pairs(const std::vector<Token>& tokens, const Position& start) {
  const Game& game = start.game();
  if (tokens.size() % 2 == 1) {
    return fail(ErrorCode::bad_notation, "the last move lacks its y; give each move as x,y");
  }
  if (grouping_of(tokens) > Grouping::pairs) {
    return fail(ErrorCode::bad_notation, "the numbers do not come in twos; give each move as x,y");
  }
  Names names;
  for (std::size_t i = 0; i < tokens.size(); i += 2) {
    const Cell cell{parse_number(tokens[i].word).value_or(-1),
                    game.rows() - 1 - parse_number(tokens[i + 1].word).value_or(-1)};
    if (!game.contains(cell)) {
      return fail(ErrorCode::illegal_move,
                  fmt::format("move {}: {},{} is off the board; x,y goes from 0,0 to {},{}",
                              i / 2 + 1, printable(tokens[i].word), printable(tokens[i + 1].word),
                              game.columns() - 1, game.rows() - 1));
    }
    names.push_back(to_string(cell));
  }
  return play_moves(start, names);
}

Result<Record> read_names(const std::vector<Token>& tokens, const Position& start,
                          int first_number) {
  const Game& game = start.game();
  const int numbers = game.gravity() ? game.columns() : game.cells();
  const bool single_digits = first_number + numbers <= 10;
  std::vector<std::string_view> given;
  for (const Token& token : tokens) given.push_back(token.word);
  if (single_digits && tokens.size() == 1 && tokens[0].is_number()) given = characters(given[0]);

  Names names;
  for (const std::string_view word : given) {
    const auto number = parse_number(word);
    if (number == 0 && first_number == 1) {
      return fail(
          read_names(tokens, start, 0) ? ErrorCode::needs_columns0 : ErrorCode::illegal_move,
          fmt::format("move {} is 0, but {} go from 1 to {}", names.size() + 1,
                      game.gravity() ? "columns" : "cells", numbers));
    }
    if (has_only(word, digits) && word.size() > (single_digits ? 1U : 2U) &&
        number.value_or(INT32_MAX) > numbers) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("move {}: {} is not a move in the game {}; {}", names.size() + 1,
                              quote(word), to_string(game),
                              single_digits ? "digits run together only in a position of one word"
                                            : "on this board, put spaces between the numbers"));
    }
    if (number >= numbers && first_number == 0) {
      return fail(ErrorCode::illegal_move,
                  fmt::format("move {} is {}, but counting from 0 the last is {}", names.size() + 1,
                              *number, numbers - 1));
    }
    names.push_back(number && first_number == 0 ? std::to_string(*number + 1) : std::string(word));
  }
  return play_moves(start, names);
}

}  // namespace

Result<Record> play_moves(const Position& start, const Names& names) {
  Record record{start, {}};
  Position position = start;
  for (const std::string& name : names) {
    const auto move = parse_move(position, name);
    if (!move) {
      return fail(move.error().code,
                  fmt::format("move {}: {}", record.moves.size() + 1, move.error().message));
    }
    record.moves.push_back(*move);
    position = position.play(*move);
  }
  return record;
}

Side first_mover(const ReadOptions& options) {
  return options.turn.value_or(parse_side(options.began).value_or(Side::x));
}

Result<Record> read_move_list(std::string_view text, const Position& start, Notation notation) {
  std::vector<Token> tokens = tokens_in(without_result(text));
  std::string_view opening;
  if (!tokens.empty() && tokens[0].word.empty()) {
    opening = tokens[0].gap;
    tokens.erase(tokens.begin());
  }
  if (!has_any(opening, "[")) drop_move_numbers(tokens);

  const int first_number = notation == Notation::columns0 ? 0 : 1;
  if (std::ranges::any_of(tokens, names_a_cell)) {
    if (has_bare_move_numbers(tokens, start.game()))
      std::erase_if(tokens, std::mem_fn(&Token::is_number));
    return require_plain_names(tokens, start.game()).and_then([&] {
      return read_names(tokens, start, first_number);
    });
  }
  if (has(text, ",-") || has(text, ", -")) {
    return fail(ErrorCode::bad_notation,
                "a move cannot be a negative number; if these are offsets from the centre, oxo "
                "does not read that form, so name the cells, as in b2 a1");
  }
  const auto is_stray = [&](const Token& token) {
    return !is_plain_gap(token.gap, &token == &tokens.back());
  };
  const bool has_heading = has_any(text, "\r\n") && !std::ranges::all_of(tokens, &Token::is_number);
  if (has_heading || has_any(opening, ".-_/|") || std::ranges::any_of(tokens, is_stray)) {
    return fail(
        ErrorCode::bad_notation,
        fmt::format("{} is neither a board nor a list of moves; put spaces or commas between moves",
                    quote(text)));
  }

  if (notation == Notation::xy) return read_pairs(tokens, start);
  if (std::ranges::all_of(tokens, &Token::is_number)) {
    const auto plain =
        require_plain_numbers(tokens, start.game(), read_pairs(tokens, start).has_value());
    if (!plain) return tl::unexpected(plain.error());
  }
  if (std::ranges::count(text, '[') + std::ranges::count(text, '(') > 1) {
    return fail(ErrorCode::bad_notation, "lists within a list are not moves; give one list");
  }
  return read_names(tokens, start, first_number);
}

}  // namespace oxo::readers
