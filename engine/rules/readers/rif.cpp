// renju.net's database: `<game rule="1" ...><move>h8 h9 i8</move></game>` for each game, and before
// them `<rule id="1" name="RIF">` for each rule. A few of those are gomoku's, with exactly five.

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

/// What lies between the first `open` and the next `close`.
std::optional<std::string_view> between(std::string_view text, std::string_view open,
                                        std::string_view close) {
  const std::size_t start = text.find(open);
  if (start == std::string_view::npos) return std::nullopt;
  text.remove_prefix(start + open.size());
  if (!has(text, close)) return std::nullopt;
  return text.substr(0, text.find(close));
}

}  // namespace

std::vector<std::string_view> rif_games(std::string_view text) {
  std::vector<std::string_view> games;
  for (std::size_t start = text.find("<game "); start != std::string_view::npos;) {
    const std::size_t next = text.find("<game ", start + 1);
    games.push_back(text.substr(start, next - start));
    start = next;
  }
  return games.empty() ? std::vector{text} : games;
}

bool is_rif_gomoku(std::string_view game, std::string_view file) {
  constexpr std::size_t longest_rules = 1 << 16;  // Bounds the work for each game.
  const std::string id(between(game, " rule=\"", "\"").value_or(""));
  const auto rule = between(file.substr(0, longest_rules), "<rule id=\"" + id + "\"", ">");
  return rule && has(normalized(*rule), "gomoku");
}

Result<Record> read_rif(std::string_view game, std::string_view file, const ReadOptions& options) {
  const auto moves = between(game, "<move>", "</move>");
  if (!moves) return fail(ErrorCode::bad_notation, "the RIF game has no moves, or is cut short");
  if (has(game.substr(game.find("</move>")), "<move>"))
    return fail(ErrorCode::bad_notation, "the RIF game has two lists of moves");
  const std::string plain = normalized(moves->substr(0, max_text_bytes));
  const std::vector<std::string_view> names = words(plain, whitespace);
  const Overline rule = is_rif_gomoku(game, file) ? Overline::does_not_win : Overline::as_in_renju;
  return game_of_size(15, 15, rule, options.game).and_then([&](Game rules) {
    return play_saved_moves(Position(rules), {names.begin(), names.end()});
  });
}

}  // namespace oxo::readers
