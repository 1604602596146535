#include "api/convert.hpp"

#include <fmt/core.h>

#include <array>
#include <oxo/notation.hpp>

#include "api/status.hpp"
#include "service/operation.hpp"

namespace oxo::api {

static_assert(OXO_MAX_CELLS == Game::max_cells && OXO_MAX_TEXT == Game::max_cells + Game::max_side);

std::optional<Side> side_from_c(std::int32_t side) {
  require(side >= 0 && side <= OXO_O, "a turn is OXO_X, OXO_O or 0");
  if (side == 0) return std::nullopt;
  return side == OXO_X ? Side::x : Side::o;
}

Result<Position> board_from_c(Game game, std::span<const std::int8_t> cells,
                              const TurnClues& clues) {
  std::array<std::optional<Side>, Game::max_cells> board;
  for (int index = 0; index < game.cells(); ++index) {
    const std::int8_t stone = cells[reading_index(game, game.cell(index))];
    if (stone < -1 || stone > OXO_O) {
      return fail(ErrorCode::invalid_argument,
                  fmt::format("the cell {} is not 0 for empty, 1 for X, or 2 or -1 for O",
                              to_string(game.cell(index))));
    }
    if (stone != OXO_EMPTY) board[index] = stone == OXO_X ? Side::x : Side::o;
  }
  return position_with_turn(game, std::span(board).first(game.cells()), clues);
}

Record record_from_c(const char* game, const char* text, const char* notation, std::int32_t turn) {
  ReadOptions options{.turn = side_from_c(turn)};
  if (game != nullptr) options.game = need(parse_game(game));
  if (notation != nullptr) options.notation = need(parse_notation(notation));
  return need(read_record(text != nullptr ? text : "", options));
}

Position from_c(const oxo_position* position) {
  require(position != nullptr, "the position is a null pointer");
  const Game game = need(position->exact == OXO_RENJU
                             ? Game::create_renju(position->columns, position->rows)
                             : Game::create(position->columns, position->rows, position->k,
                                            position->gravity != 0, position->exact != 0));
  require(!game.renju() || (position->k == game.k() && position->gravity == 0),
          "renju has a k of 5, and no gravity");
  return need(board_from_c(game, position->cells, {side_from_c(position->turn)}));
}

SolverOptions from_c(const oxo_options* options) {
  SolverOptions converted;
  if (options == nullptr) return converted;
  require(options->memory_mib >= 0, "the memory cannot be negative");
  require(options->threads >= OXO_EVERY_CORE, "the number of threads cannot be negative");
  if (options->memory_mib > 0)
    converted.memory_bytes = static_cast<std::size_t>(options->memory_mib) << 20;
  if (options->threads != 0)
    converted.threads = options->threads == OXO_EVERY_CORE ? 0 : options->threads;
  converted.use_book = options->no_book == 0;
  return converted;
}

Limits from_c(const oxo_limits* limits) {
  Limits converted;
  if (limits == nullptr) return converted;
  require(limits->seconds >= 0, "the time limit must be a number of seconds, and not negative");
  if (limits->nodes > 0) converted = {service::no_time_limit, limits->nodes};
  if (limits->seconds > 0) converted.seconds = limits->seconds;
  return converted;
}

bool should_stop(const oxo_limits* limits, std::uint64_t done) {
  if (limits == nullptr || limits->should_stop == nullptr) return false;
  const oxo_progress progress{limits->user, done};
  return limits->should_stop(&progress) != 0;
}

std::int32_t to_c(std::optional<Side> side) { return side ? OXO_X + static_cast<int>(*side) : 0; }

oxo_position to_c(const Position& position) {
  const Game game = position.game();
  oxo_position converted{game.columns(),
                         game.rows(),
                         game.k(),
                         game.gravity(),
                         game.renju() ? int{OXO_RENJU} : int{game.exact()},
                         to_c(position.turn())};
  for (int index = 0; index < game.cells(); ++index) {
    const Cell cell = game.cell(index);
    converted.cells[reading_index(game, cell)] = static_cast<std::int8_t>(to_c(position.at(cell)));
  }
  return converted;
}

oxo_move to_c(Game game, Move move) {
  oxo_move converted{reading_index(game, move)};
  copy_text(to_string(move), converted.name);
  return converted;
}

oxo_evaluation to_c(Evaluation evaluation) {
  constexpr std::array<int, 4> values{OXO_LOSS, OXO_DRAW, OXO_WIN, OXO_UNKNOWN};
  return {values[static_cast<int>(evaluation.value)], evaluation.plies.value_or(-1)};
}

void copy_text(const std::string& text, std::span<char> target) {
  target[text.copy(target.data(), target.size() - 1)] = '\0';
}

}  // namespace oxo::api
