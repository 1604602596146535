// What the symbols of a board mean. Most mean one thing. Some depend on their company: a 0 beside
// dots is an O, and a white circle is an empty hole unless something else is.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "engine/rules/readers/grid.hpp"

namespace oxo::readers {
namespace {

struct Family {
  std::string_view meanings;  ///< Of `x`, `o` and `.`, the most usual first.
  std::string_view symbols;   ///< Each between spaces.
};

constexpr auto families = std::to_array<Family>({
    {"x", " x 1 r red black ❌ ✖ ❎ 🔴 🟥 ● "},
    {"o", " 2 -1 y yellow w white ⭕ 🅾 🟡 🟨 "},
    {".", " . - _ + e none null nil nan undefined empty ⬜ ⬛ ◻ ◼ □ 🔲 🔳 ➕ ➖ 🟦 "},
    {"o.", " o "},
    {".o", " 0 ⚪ "},
    {".xo", " b ⚫ 🔵 "},
});

std::string_view meanings_of(std::string_view symbol) {
  if (symbol.empty()) return ".";
  if (has(symbol, " ")) return "";
  const std::string word = ' ' + std::string(symbol) + ' ';
  for (const auto& [meanings, symbols] : families) {
    if (has(symbols, word)) return meanings;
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
  SymbolReader(const std::vector<std::string>& symbols, Game game, std::optional<Side> turn)
      : symbols_(symbols), game_(game), turn_(turn) {
    for (const std::string& symbol : symbols) options_.try_emplace(symbol);
    const auto has = [&](const char* symbol) { return options_.contains(symbol); };
    const bool has_colours = has("r") || has("y") || has("🔴") || has("🟡");
    const bool shows_cell_number = shows_cell_numbers(symbols, game);
    for (auto& [symbol, meanings] : options_) {
      meanings = shows_cell_number && parse_number(symbol) ? "." : meanings_of(symbol);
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

  static Result<Position> not_a_cell(const std::string& symbol) {
    return fail(
        ErrorCode::bad_notation,
        fmt::format(
            "{} does not go with the board's other cells; write x, o and . alone, or 1, 2 and 0",
            quote(symbol)));
  }

  // Gives each open symbol every meaning that no other has `taken`, or else its usual one.
  void assign(Options::const_iterator next, const std::string& taken) {
    if (next == options_.end()) return consider(position());
    const auto& [symbol, meanings] = *next;
    std::string choices(meanings);
    std::erase_if(choices, [&](char meaning) { return taken.find(meaning) != std::string::npos; });
    if (choices.empty()) choices = meanings[0];
    for (const char meaning : choices) {
      chosen_[symbol] = meaning;
      assign(std::next(next), taken + meaning);
    }
  }

  Result<Position> position() const {
    std::vector<std::optional<Side>> board(game_.cells());
    for (int index = 0; index < game_.cells(); ++index) {
      const auto [column, row] = game_.cell(index);
      const char meaning = chosen_.at(symbols_[index]);
      if (meaning == '.') continue;
      board[game_.index({column, game_.rows() - 1 - row})] = meaning == 'x' ? Side::x : Side::o;
    }
    return Position::from_board(game_, board, turn_);
  }

  // Readings that differ only in the names of the sides are the same game.
  void consider(Result<Position> position) {
    if (!reading_ || (!*reading_ && position)) {
      reading_ = std::move(position);
    } else if (position) {
      for (int index = 0; index < game_.cells(); ++index) {
        const Cell cell = game_.cell(index);
        is_ambiguous_ |= position->at(cell).has_value() != (*reading_)->at(cell).has_value();
      }
    }
  }

  const std::vector<std::string>& symbols_;
  Game game_;
  std::optional<Side> turn_;
  Options options_;
  std::map<std::string, char> chosen_;
  std::optional<Result<Position>> reading_;  ///< The first legal one, or else the first.
  bool is_ambiguous_ = false;
};

}  // namespace

Result<Position> read_symbols(const std::vector<std::string>& symbols, Game game,
                              std::optional<Side> turn) {
  return SymbolReader(symbols, game, turn).read();
}

Result<void> check_symbols(const Grid& grid) {
  for (int number = 1; const auto& list : grid) {
    for (const std::string& symbol : list) {
      if (symbol == "." || symbol == "x" || symbol == "o") continue;
      if (parse_number(symbol) || !meanings_of(symbol).empty()) continue;
      const char* kind = first_character(symbol) == symbol ? "character" : "word";
      return fail(ErrorCode::bad_notation,
                  fmt::format("row {} has the unknown {} {}; write x, o, or . for an empty cell",
                              number, kind, quote(symbol)));
    }
    ++number;
  }
  return {};
}

}  // namespace oxo::readers
