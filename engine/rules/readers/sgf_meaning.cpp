#include "engine/rules/readers/sgf_meaning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

using Properties = std::vector<SgfProperty>;

// Those of FF[4] and older that set no stone, and the players' countries and teams.
constexpr std::string_view annotations =
    "AN AP AR BC BL BM BR BT C CA CP CR DD DM DO DT EV FF FG GB GC GM GN GW HA HO ID IT KM KO L LB "
    "LN M MA MN N OB ON OT OW PB PC PM PW RE RO RU SL SO SQ ST SZ TB TE TM TR TW UC US V VW WC WL "
    "WR WT";

std::string value_of(const Properties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, &SgfProperty::name);
  return found == properties.end() ? "" : normalized(found->value);
}

// How many points `text` holds, as `hh`, `h8` or `7,7`, with or without separators. 0 if it holds
// anything else.
int count_points(std::string_view text, Game game) {
  const int side = std::max(game.columns(), game.rows());
  int coordinates = 0;
  for (text = trimmed(text); !text.empty(); text = trimmed(text, " \t\r\n,;:-/|()")) {
    const std::size_t length =
        std::max<std::size_t>(1, std::min(text.find_first_not_of(digits), text.size()));
    const int coordinate = parse_number(text.substr(0, length)).value_or(text[0] - 'a');
    if (coordinate < 0 || coordinate > side) return 0;
    ++coordinates;
    text.remove_prefix(length);
  }
  return coordinates % 2 == 0 ? coordinates / 2 : 0;
}

bool is_connect6(const Properties& properties) {
  const Game largest = *Game::create(Game::max_side, Game::max_side, 6);
  return std::ranges::any_of(properties, [&](const SgfProperty& property) {
    const auto& [name, value] = property;
    if (name == "B" || name == "W") return count_points(value, largest) == 2;
    return has_word("EV GM RU", name) && (has(normalized(value), "connect6") || value == "511");
  });
}

bool are_go_rules(std::string_view rules) {
  return has_word("aga chinese goe ing japanese jp korean nz tromp-taylor", rules) ||
         has(rules, "score");
}

// Gomoku is often recorded in a Go editor, which adds its usual komi and rules. But nobody plays Go
// on 15×15.
bool is_go(const Properties& properties) {
  const auto is_set = [&](std::string_view name) {
    return !has_only(value_of(properties, name), "0.");
  };
  const bool looks_like_go = is_set("KM") || is_set("HA") || is_set("TB") || is_set("TW") ||
                             are_go_rules(value_of(properties, "RU"));
  return looks_like_go && value_of(properties, "GM") != "4" && value_of(properties, "SZ") != "15";
}

// The numbers are those of the Gomocup protocol.
Result<Overline> overline_in(std::string_view rules, std::optional<Game> given) {
  if (rules == "0") return Overline::wins;
  if (rules == "1") return Overline::does_not_win;
  if (has_word("2 4", rules)) rules = "renju";
  if (has_word("8 9", rules)) rules = "caro";
  Result<Overline> overline = overline_rule(rules);
  if (overline != Overline::unsaid || given || rules.empty() || are_go_rules(rules) ||
      has_word("gobang gomoku omok", rules)) {
    return overline;
  }
  return fail(ErrorCode::unsupported_game,
              fmt::format("oxo does not know the SGF file's rules, {}; give the game that they are",
                          quote(rules)));
}

}  // namespace

Result<Game> game_of_sgf(const Properties& properties, std::optional<Game> given) {
  const std::string rules = value_of(properties, "RU");
  if (rules.starts_with(own_sgf_rules)) {
    return parse_game(rules.substr(own_sgf_rules.size())).and_then([&](Game named) {
      return agreed_game(named, given);
    });
  }
  if (is_connect6(properties)) {
    return fail(ErrorCode::unsupported_game,
                "this is a game of Connect6, with two stones a turn, which oxo does not play");
  }
  const std::string kind = value_of(properties, "GM");
  if (!kind.empty() && !has_word("1 4", kind)) {
    return fail(ErrorCode::unsupported_game,
                fmt::format("the SGF file's GM is {}, which is another game than five in a row",
                            quote(kind)));
  }
  if (is_go(properties)) {
    return fail(ErrorCode::unsupported_game,
                "by its komi, handicap or rules this is a game of Go, which oxo does not play");
  }

  std::string size = value_of(properties, "SZ");
  if (size.empty() && given) size = fmt::format("{}:{}", given->columns(), given->rows());
  if (size.empty()) size = kind == "1" ? "19" : "15";
  const auto sides = split(size, ":");
  const auto columns = parse_number(sides.front());
  const auto rows = parse_number(sides.back());
  if (!columns || !rows) {
    return fail(ErrorCode::bad_notation,
                fmt::format("the SGF file's size {} is no number", quote(size)));
  }
  return overline_in(rules, given).and_then([&](Overline overline) {
    return game_of_size(*columns, *rows, overline, given);
  });
}

Result<void> require_harmless(const SgfProperty& property, Game game) {
  const auto& [name, value] = property;
  if (has_word(annotations, name) || count_points(normalized(value), game) == 0) return {};
  return fail(ErrorCode::bad_notation,
              fmt::format("oxo does not know the SGF property {}[{}], which seems to hold stones",
                          name, printable(value)));
}

}  // namespace oxo::readers
