#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

using Names = std::vector<std::string>;

struct Token {
  std::string_view word;
  std::string_view gap;  ///< The punctuation after it.

  bool is_number() const { return has_only(word, digits); }
};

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

// Whether the numbers are grouped in twos, as in `12,3 11,4` and `[(7, 7), (8, 8)]`.
bool looks_like_pairs(const std::vector<Token>& tokens, Game game) {
  if (tokens.empty() || tokens.size() % 2 == 1) return false;
  const std::string_view comma = tokens[0].gap;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (parse_number(tokens[i].word).value_or(INT32_MAX) > std::max(game.columns(), game.rows()))
      return false;
    if ((tokens[i].gap == comma) != (i % 2 == 0)) return false;
  }
  // One bare pair is a list of two moves, but for boards too large to be played by cell numbers.
  const bool is_grouped = tokens.size() > 2 || has_any(tokens[1].gap, ")") || game.cells() >= 100;
  return is_grouped && (trimmed(comma) == "," || (comma == " " && has_any(tokens[1].gap, "])")));
}

Result<Record> read_pairs(const std::vector<Token>& tokens, const Position& start) {
  const Game& game = start.game();
  if (tokens.size() % 2 == 1) {
    return fail(ErrorCode::bad_notation, "the last move lacks its y; give each move as x,y");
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
      return fail(ErrorCode::needs_columns0,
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

Result<Record> read_move_list(std::string_view text, const Position& start, Notation notation) {
  std::vector<Token> tokens = tokens_in(text);
  std::string_view opening;
  if (!tokens.empty() && tokens[0].word.empty()) {
    opening = tokens[0].gap;
    tokens.erase(tokens.begin());
  }
  if (!has_any(opening, "[")) drop_move_numbers(tokens);

  const auto names_a_cell = [](const Token& token) {
    return !token.is_number() && has_any(token.word, digits);
  };
  if (std::ranges::any_of(tokens, names_a_cell)) {
    return read_names(tokens, start, int{notation != Notation::columns0});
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
  if (looks_like_pairs(tokens, start.game()) &&
      (!start.game().gravity() || read_pairs(tokens, start))) {
    return fail(ErrorCode::needs_xy,
                "these moves look like x,y pairs, which do not show where they count from");
  }
  if (std::ranges::count(text, '[') + std::ranges::count(text, '(') > 1) {
    return fail(ErrorCode::bad_notation, "lists within a list are not moves; give one list");
  }
  return read_names(tokens, start, int{notation != Notation::columns0});
}

}  // namespace oxo::readers
