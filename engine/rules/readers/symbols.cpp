// What the symbols of a board mean. Most mean one thing. Some depend on the other symbols: a 0
// beside dots is an O, and a white circle is an empty hole unless another symbol is.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"

namespace oxo::readers {
namespace {

struct Family {
  std::string_view meanings;  ///< Of `x`, `o` and `.`, the most usual first.
  std::string_view symbols;   ///< With spaces between them.
};

constexpr auto families = std::to_array<Family>({
    {"x", "x 1 r red black ❌ ✖ ❎ 🔴 🟥 ●"},
    {"o", "2 -1 y yellow w white ⭕ 🅾 🟡 🟨"},
    {".", ". - _ + e none null nil nan undefined empty ⬜ ⬛ ◻ ◼ □ 🔲 🔳 ➕ ➖ 🟦"},
    {"o.", "o"},
    {".o", "0 ⚪"},
    {".xo", "b ⚫ 🔵"},
});

std::string_view meanings_of(std::string_view symbol) {
  if (symbol.empty()) return ".";
  for (const auto& [meanings, symbols] : families) {
    if (has_word(symbols, symbol)) return meanings;
  }
  return "";
}

// The colour of a stone that is written as `symbol`, if it has one.
std::string colour_of(std::string_view symbol) {
  for (const char* colour :
       {"red r 🔴 🟥", "yellow y 🟡 🟨", "blue 🔵", "black b ⚫ ●", "white w ⚪"}) {
    if (has_word(colour, symbol)) return std::string(split(colour, " ")[0]);
  }
  return "";
}

// Programs that ask for a cell's number show it in the empty cell: `x | 2 | 3`. They count from 0
// or 1 in reading order, or upwards as a numeric keypad does.
bool shows_cell_numbers(const std::vector<std::string>& symbols, Game game) {
  for (const int scheme : {0, 1, 2}) {
    int numbers = 0;
    int stones = 0;
    for (int index = 0; index < game.cells(); ++index) {
      const auto [column, row] = game.cell(index);
      const int own = scheme < 2 ? index + scheme : game.index({column, game.rows() - 1 - row}) + 1;
      numbers += parse_number(symbols[index]) == own;
      stones += symbols[index] == "x" || symbols[index] == "o";
    }
    if (numbers + stones == game.cells() && (stones > 0 || numbers > 3)) return true;
  }
  return false;
}

class SymbolReader {
 public:
  SymbolReader(const std::vector<std::string>& symbols, const ReadOptions& given)
      : symbols_(symbols), game_(*given.game), given_(given) {
    for (const std::string& symbol : symbols) options_.try_emplace(symbol);
    const auto has = [&](const char* symbol) { return options_.contains(symbol); };
    const bool has_colours = has("r") || has("y") || has("🔴") || has("🟡");
    const bool shows_cell_number = shows_cell_numbers(symbols, game_);
    for (auto& [symbol, meanings] : options_) {
      const bool is_note =
          (shows_cell_number && parse_number(symbol)) || (game_.renju() && symbol == "#");
      meanings = is_note ? "." : meanings_of(symbol);
      if (symbol == "o" && !has_colours) meanings = "o";
      if (symbol == "b" && (has("x") || has("o") || options_.size() == 1)) meanings = ".";
    }
  }

  Result<Position> read() {
    std::string settled;
    for (const auto& [symbol, meanings] : options_) {
      if (meanings.empty()) return not_a_cell(symbol);
      if (meanings.size() > 1) continue;
      if (meanings == "x" && settled.find('x') != std::string::npos) return not_a_cell(symbol);
      settled += meanings;
    }
    assign(options_.begin(), settled);
    if (is_ambiguous_) {
      return fail(ErrorCode::bad_notation,
                  "the board does not show which symbol is an empty cell; write x, o and .");
    }
    return *reading_;
  }

 private:
  using Options = std::map<std::string, std::string_view>;
  using Chosen = std::map<std::string, char>;
  using Board = std::vector<std::optional<Side>>;

  static Result<Position> not_a_cell(const std::string& symbol) {
    return fail(
        ErrorCode::bad_notation,
        fmt::format(
            "{} does not go with the board's other cells; write x, o and . alone, or 1, 2 and 0",
            quote(symbol)));
  }

  // Gives each open symbol every meaning that no other has `taken`, or else its usual one.
  void assign(Options::const_iterator next, const std::string& taken) {
    if (next == options_.end()) return consider();
    const auto& [symbol, meanings] = *next;
    std::string choices(meanings);
    std::erase_if(choices, [&](char meaning) { return taken.find(meaning) != std::string::npos; });
    if (choices.empty()) choices = meanings[0];
    for (const char meaning : choices) {
      chosen_[symbol] = meaning;
      assign(std::next(next), taken + meaning);
    }
  }

  Board board() const {
    Board board(game_.cells());
    for (int index = 0; index < game_.cells(); ++index) {
      const auto [column, row] = game_.cell(index);
      const char meaning = chosen_.at(symbols_[index]);
      if (meaning == '.') continue;
      board[game_.index({column, game_.rows() - 1 - row})] = meaning == 'x' ? Side::x : Side::o;
    }
    return board;
  }

  // Readings that differ only in the names of the sides are the same game.
  void consider() {
    const Board stones = board();
    const bool is_legal = position_by_counts(game_, stones, {}).has_value();
    if (!reading_ || (!is_legal_ && is_legal)) {
      reading_ = clues().and_then(
          [&](const TurnClues& clues) { return position_with_turn(game_, stones, clues); });
      board_ = stones;
      is_legal_ = is_legal;
    } else if (is_legal) {
      const auto is_taken = [](std::optional<Side> stone) { return stone.has_value(); };
      is_ambiguous_ |= !std::ranges::equal(stones, board_, {}, is_taken, is_taken);
    }
  }

  Result<TurnClues> clues() const {
    std::array<std::string, 2> colours;
    for (const auto& [symbol, meaning] : chosen_) {
      if (meaning != '.') colours[meaning == 'x' ? 0 : 1] = colour_of(symbol);
    }
    if (colours[0] == "black" && chosen_.contains("o")) colours[1] = "white";  // ○ is folded to o.

    // Black begins without gravity, and programs that print r and y number their players so.
    const bool has_rule = (colours[0] == "black" && colours[1] == "white" && !game_.gravity()) ||
                          (chosen_.contains("r") && chosen_.contains("y"));
    TurnClues clues{.turn = given_.turn};
    if (!has_rule && !colours[0].empty() && !colours[1].empty()) clues.colours = colours;
    return name_side(given_.turn_colour, colours, clues.turn)
        .and_then([&] { return name_side(given_.began, colours, clues.began); })
        .map([&] { return clues; });
  }

  // A side that has no disc yet goes by any other colour.
  Result<void> name_side(std::string_view given, const std::array<std::string, 2>& colours,
                         std::optional<Side>& side) const {
    const std::string name = normalized(given);
    if (name.empty()) return {};
    const auto has_stones = [&](char meaning) {
      return std::ranges::count(chosen_, meaning, &Chosen::value_type::second) > 0;
    };
    const bool is_b = name == "blue" && chosen_.contains("b");
    const auto is_named = [&](int index) {
      return colours[index] == (is_b ? "black" : name) || name == (index == 0 ? "x" : "o");
    };
    if (is_named(0) || is_named(1)) {
      side = is_named(0) ? Side::x : Side::o;
    } else if (!has_stones('x') && (!has_stones('o') || !colours[1].empty())) {
      side = Side::x;
    } else if (!has_stones('o') && !colours[0].empty()) {
      side = Side::o;
    } else {
      return fail(ErrorCode::bad_notation,
                  fmt::format("no side of this board is {}; give x or o", quote(name)));
    }
    return {};
  }

  const std::vector<std::string>& symbols_;
  Game game_;
  const ReadOptions& given_;
  Options options_;
  Chosen chosen_;
  std::optional<Result<Position>> reading_;  ///< The first legal one, or else the first.
  Board board_;
  bool is_legal_ = false;
  bool is_ambiguous_ = false;
};

}  // namespace

Result<Position> read_symbols(const std::vector<std::string>& symbols, const ReadOptions& options) {
  return SymbolReader(symbols, options).read();
}

bool is_symbol(std::string_view word) { return !meanings_of(word).empty(); }

Result<void> check_symbols(const Grid& grid) {
  std::string first_unknown;
  int symbols = 0;
  int unknown = 0;
  for (int number = 1; const auto& list : grid) {
    for (const std::string& symbol : list) {
      ++symbols;
      if (symbol == "." || parse_number(symbol) || is_symbol(symbol) || unknown++ > 0) continue;
      first_unknown =
          fmt::format("row {} has the unknown {} {}; write x, o, or . for an empty cell", number,
                      first_character(symbol) == symbol ? "character" : "word", quote(symbol));
    }
    ++number;
  }
  if (unknown == 0) return {};
  const bool is_slip = unknown < 6 || 5 * unknown < symbols;
  return fail(ErrorCode::bad_notation,
              is_slip ? first_unknown
                      : "this is neither a board nor moves in any form that oxo reads; write the "
                        "rows with x, o and ., or name the cells, as in b2 a1");
}

}  // namespace oxo::readers
