#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "coach/timeline.hpp"
#include "coach/words.hpp"

namespace oxo::js {

Result<Json> timeline_view(const coach::Match& match, const Json& question) {
  // A cell that is taken now stays taken, so such a move is left out.
  std::vector<std::optional<Move>> wanted;
  for (const Json& name : question["wanted"]) {
    const auto move = parse_move(match.position(), name.get<std::string>());
    wanted.push_back(move ? std::optional(*move) : std::nullopt);
  }
  const Limits none;
  search::Budget budget(none);
  constexpr auto worded = service::Wording::sentences;
  Json list = Json::array();
  for (const auto& moment :
       coach::timeline(searcher_for(match.position().game()), match, budget, wanted)) {
    const Position& before = moment.before;
    list.push_back({{"side", to_string(before.turn())},
                    {"stones", before.stones() + 1},
                    {"board", board_json(before.play(moment.played.move))},
                    {"played", move_json(before, moment.played, worded)},
                    {"choices", moves_json(before, moment.choices, {}, worded)},
                    {"outcome", coach::verdict({moment.played.evaluation.value}, before.turn())},
                    {"changes_outcome", moment.changes_outcome()}});
  }
  return list;
}

}  // namespace oxo::js
