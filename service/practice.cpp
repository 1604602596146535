#include "service/practice.hpp"

#include <oxo/internal/requirements.hpp>
#include <oxo/notation.hpp>

#include "service/move.hpp"

namespace oxo::service {

Options StartPractice::options() { return {seed_option(seed)}; }

Result<coach::Practice> StartPractice::run(const Context& context) const {
  return coach::start_practice(context.searcher, context.position(), seed.value_or(0),
                               context.budget);
}

Json StartPractice::json(const coach::Practice& practice, const Context& /*context*/) {
  Json json{{"goal", to_string(practice.goal)}, {"task", practice.task}};
  if (practice.opening) json["opening"] = to_string(*practice.opening);
  return json;
}

Options FollowPairs::options() {
  return {text("--pairs", "PAIRS", "The cells that answer each other: a1/b2 c3/d4", pairs)};
}

Result<Move> FollowPairs::run(const Context& context) const {
  const Game& game = context.position().game();
  const Position open_board(*Game::create(game.columns(), game.rows(), game.k()));
  const std::vector<std::string_view> names = words(pairs, " /,[]\"");
  if (names.size() % 2 != 0) return fail(ErrorCode::bad_notation, "a cell has no partner");
  std::vector<coach::Pair> read(names.size() / 2);
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Result<Move> cell = parse_move(open_board, names[index]);
    if (!cell) return tl::unexpected(cell.error());
    read[index / 2][index % 2] = *cell;
  }
  return require_unfinished(context.position()).map([&] {
    return coach::reply_by_pairs(context.position(), read);
  });
}

Json FollowPairs::json(Move move, const Context& /*context*/) {
  return {{"move", to_string(move)}};
}

}  // namespace oxo::service
