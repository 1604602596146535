// Objects: `{"board": [...], "mark": 2}`, and the episodes of Kaggle's ConnectX, which hold one of
// those for each step.

#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

constexpr std::size_t max_episode_bytes = std::size_t{1} << 20;
constexpr int max_episode_depth = 16;

// The item that `keys` lead to, or null.
const Literal* item_at(const Literal* literal, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys)
    literal = literal != nullptr ? literal->find(key) : nullptr;
  return literal;
}

Result<Game> game_of_episode(const Literal& episode) {
  const auto setting = [&](std::string_view name) {
    const Literal* item = item_at(&episode, {"configuration", name});
    return item != nullptr ? parse_number(item->word) : std::nullopt;
  };
  if (!setting("columns") || !setting("rows") || !setting("inarow")) {
    return fail(ErrorCode::bad_notation,
                "the episode has no columns, rows and inarow, so it is not one of ConnectX");
  }
  return Game::create(*setting("columns"), *setting("rows"), *setting("inarow"), true);
}

// The actions are not used, since a step may have one that the environment refused.
Result<void> add_step(const Literal& step, Record& record) {
  const Literal* board = item_at(step.items.data(), {"observation", "board"});
  if (board == nullptr) return fail(ErrorCode::bad_notation, "it has no board");
  const Position before = record.position();
  return read_array(*board, {.game = before.game(), .began = "x"})
      .and_then([&](const Position& after) -> Result<void> {
        for (const Move move : before.moves()) {
          if (before.play(move) == after) record.moves.push_back(move);
        }
        if (record.position() == after) return {};
        return fail(ErrorCode::illegal_move, "its board is not one move after the one before");
      });
}

}  // namespace

Result<Position> read_object(const Literal& object, ReadOptions options) {
  const Literal* board = nullptr;
  for (const Literal& item : object.items) {
    const auto is_one_of = [&](std::string_view keys) { return has_word(keys, item.key); };
    if (item.is_list && board == nullptr &&
        is_one_of("board cells grid observation squares state")) {
      board = &item;
    } else if (is_one_of("mark turn to_move current_player currentplayer next_player") &&
               has_word(item.key == "mark" ? "1 2" : "x o", item.word)) {
      const auto given = give_turn(has_word("1 x", item.word) ? Side::x : Side::o, options);
      if (!given) return tl::unexpected(given.error());
    } else if (!is_one_of("action_mask id name remainingoveragetime step")) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("oxo does not know what the object's {} means; give the board alone",
                              quote(item.key)));
    }
  }
  if (board == nullptr) return fail(ErrorCode::bad_notation, "the object has no 'board'");
  return board->is_object() ? read_object(*board, options) : read_array(*board, options);
}

bool is_episode(std::string_view text) {
  return normalized(text.substr(0, 64)).starts_with('{') && has(text, "\"steps\"");
}

Result<Record> read_episode(std::string_view text, const ReadOptions& options) {
  if (text.size() > max_episode_bytes) {
    return fail(ErrorCode::bad_notation, "the episode is longer than 1 MiB");
  }
  text.remove_prefix(std::min(text.find('{'), text.size()));
  const Result<Literal> episode = take_literal(text, max_episode_depth);
  if (!episode) return tl::unexpected(episode.error());
  const Literal* steps = episode->find("steps");
  if (steps == nullptr || !trimmed(text).empty()) {
    return fail(ErrorCode::bad_notation, "this is not one episode of Kaggle's; give one");
  }
  const Result<Game> game =
      game_of_episode(*episode).and_then([&](Game own) { return agreed_game(own, options.game); });
  if (!game) return tl::unexpected(game.error());

  Record record{Position(*game), {}};
  for (int number = 0; const Literal& step : steps->items) {
    if (const auto added = add_step(step, record); !added) {
      return fail(ErrorCode::bad_notation,
                  fmt::format("step {} of the episode: {}", number, added.error().message));
    }
    ++number;
  }
  return record;
}

}  // namespace oxo::readers
