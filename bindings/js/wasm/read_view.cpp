// What was pasted into the page or dropped on it, as a record.

#include <oxo/notation.hpp>
#include <oxo/record.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "service/position.hpp"

namespace oxo::js {
namespace {

bool is_wrong_size(const Result<Record>& record) {
  return !record && record.error().code == ErrorCode::wrong_size;
}

bool have_one_size(const Record& one, const Record& other) {
  return one.start.game().columns() == other.start.game().columns() &&
         one.start.game().rows() == other.start.game().rows();
}

// The page always has a game, which a link or a saved game may replace, but a board or moves not.
Result<Record> read_in_any_game(std::string_view text, ReadOptions options) {
  Result<Record> in_this_game = read_record(text, options);
  options.game.reset();
  Result<Record> in_its_own = read_record(text, options);
  // The game that happens to be chosen does not overrule a file's own rules.
  if (!in_its_own && in_its_own.error().code == ErrorCode::unsupported_game) return in_its_own;
  if (in_its_own && in_its_own->start.game() != Game{}) {
    // Most saved games give a size and no rules, so at the same size the chosen rules stay.
    return in_this_game && have_one_size(*in_this_game, *in_its_own) ? in_this_game : in_its_own;
  }
  if (in_this_game) return in_this_game;
  // That may have been tic-tac-toe only by default. If so, other rules for 3×3 fit it as well.
  options.game = *Game::create(3, 3, 4);
  const bool names_its_game =
      !is_wrong_size(in_its_own) && is_wrong_size(read_record(text, options));
  return names_its_game ? in_its_own : in_this_game;
}

}  // namespace

Result<Json> read_view(const Json& question, std::string_view text) {
  ReadOptions options;
  return service::set_options(question, service::reading_options(options))
      .and_then([&] { return read_in_any_game(text, options); })
      .map([](const Record& record) {
        Json moves = Json::array();
        for (const Move move : record.moves) moves.push_back(to_string(move));
        return Json{{"game", to_string(record.start.game())},
                    {"start", start_text(record, true)},
                    {"moves", moves},
                    {"undone", 0}};
      });
}

}  // namespace oxo::js
