// What a capture means: a move, a result, a new game, or something to wait out.

#include "bot/bot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/turn.hpp>

namespace oxo::bot {
namespace {

bool may_tap_again(const Settings& settings) { return settings.again && !settings.dry_run; }

}  // namespace

Bot::Bot(const Settings& settings, Device& device, Strategy& strategy, Listener& listener,
         Clock clock)
    : settings_(settings),
      device_(device),
      strategy_(strategy),
      listener_(listener),
      clock_(std::move(clock)),
      screen_(settings.game, settings.box),
      scorer_(listener) {}

Result<void> Bot::run() {
  // Two captures must be this far apart to show that nothing moves. A phone takes longer anyway.
  constexpr double capture_seconds = 0.2;
  move_on();
  for (double due = clock_.now(); !is_done();) {
    clock_.sleep(std::max(0.0, due - clock_.now()));
    due = clock_.now() + capture_seconds;
    is_notable_ = false;
    Result<void> stepped = step();
    if (strategy_.is_cancelled()) break;
    if (is_notable_ || !stepped) listener_.saw(screen_.latest());
    if (!stepped) return stepped;
  }
  return {};
}

bool Bot::is_done() const {
  if (settings_.dry_run && !settings_.games && attempt_.requests > 0) return true;
  return between_games_ && scorer_.games() >= settings_.games.value_or(1);
}

Result<void> Bot::step() {
  const double time = clock_.now();
  Result<vision::Image> image = device_.capture();
  if (!image) return fail(image.error().message);
  if (auto fitting = check_settings(*image); !fitting) return fitting;
  const Observation& observation =
      screen_.look(*std::move(image), time,
                   attempt_.requests > 0 && !between_games_ ? attempt_.move : std::nullopt);
  if (!observation.reading) return on_hidden();
  return observation.settled ? on_board() : wait_for(Wait::stillness);
}

Result<void> Bot::check_settings(const vision::Image& image) const {
  if (game_ || image.width == 0) return {};
  if (const auto again = settings_.again;
      again && (again->x >= image.width || again->y >= image.height)) {
    return fail(fmt::format("--again {},{} is off the screen; give a pixel of its {}x{}", again->x,
                            again->y, image.width, image.height));
  }
  if (!settings_.box) return {};
  return vision::check_box(image, *settings_.box, *settings_.game);
}

Result<void> Bot::on_hidden() {
  const Observation& observation = screen_.latest();
  if (between_games_) return await_next_game(true);
  if (!game_ && observation.blank) return wait_for(Wait::picture);
  if (!game_) return wait_for(Wait::board, observation.reading.error().message);

  // A result dialog looks like an advert in mid-game. The difference is that the advert goes away.
  const Wait wait = observation.blank ? Wait::picture : Wait::uncovering;
  const auto ending = game_->ending();
  if (!ending) return wait_for(wait);
  if (waits_.add(wait, clock_.now()) >=
      std::min(settings_.patience, ending->certain ? 4.0 : 10.0)) {
    scorer_.report(ending->moves);
    end_game(ending->outcome, false);
  } else {
    announce(wait);
  }
  return {};
}

Result<void> Bot::on_board() {
  const Observation& observation = screen_.latest();
  const Result<Game> game = vision::game_of(*observation.reading, settings_.game);
  if (!game) return game_ ? on_hidden() : fail(game.error().message);
  if (game_ && game_->position().game() == *game) {
    GameTracker next = *game_;
    const auto moves = next.follow(observation.reading->stones);
    // A dialog's lettering may pass for stones, so under a scrim only an expected end is believed.
    const bool ends_as_expected =
        next.position().is_over() && !next.tap_went_astray() && game_->ending();
    if (moves && (!observation.dimmed || ends_as_expected)) {
      game_ = std::move(next);
      return on_moves(*moves);
    }
  }
  return observation.dimmed ? on_hidden() : on_other_board(*game);
}

Result<void> Bot::on_moves(std::span<const Played> moves) {
  const Position& position = game_->position();
  if (game_->tap_went_astray()) {
    return fail(
        "the bot's stone appeared on another cell than it tapped; keep off the screen, leave out "
        "--as, and undo any size override with `adb shell wm size reset`");
  }
  if (!moves.empty()) {
    slowest_reply_ =
        std::max(slowest_reply_, waits_.spent_on(Wait::opponent) + waits_.spent_on(Wait::turn));
    scorer_.report(moves);
    attempt_ = {};
    move_on();
    if (position.is_over()) end_game(coach::outcome_for(game_->side(), position), true);
  }
  if (screen_.latest().dimmed) return on_hidden();
  screen_.trust();
  between_games_ = position.is_over();
  return between_games_ ? await_next_game(false) : take_turn();
}

Result<void> Bot::on_other_board(Game game) {
  const Observation& observation = screen_.latest();
  const Result<Position> position = position_by_counts(game, observation.reading->stones, {});
  if (game_ && !between_games_) {
    // An advert may show a board too. Only the game's own, wiped, starts another in mid-game.
    const bool wiped =
        position && position->stones() <= 1 && position->game() == game_->position().game();
    if (observation.elsewhere && !(wiped && game_->ending())) return on_hidden();
    if (!wiped) return wait_for(Wait::legal_board, vision::to_string(*observation.reading));
    if (auto left = leave_game(); !left || is_done()) return left;
  }
  if (!position && !game_)
    return wait_for(Wait::legal_board, vision::to_string(*observation.reading));
  // With more stones than the user and the app could have played, it is the last game fading.
  if (game_ && (!position || position->stones() > 2)) return await_next_game(true);
  if (position->stones() == 0 && awaits_again_beside(observation.reading->box)) {
    return await_next_game(false);
  }
  begin_game(*position);
  return on_board();
}

// The board has been wiped before its end was seen.
Result<void> Bot::leave_game() {
  constexpr int most_abandoned = 3;
  if (const auto ending = game_->ending()) {
    scorer_.report(ending->moves);
    end_game(ending->outcome, false);
    return {};
  }
  if (++abandoned_in_a_row_ > most_abandoned) {
    return fail(
        "game after game was cleared before its end; if the app needs fewer in a row, give "
        "--game COLUMNS,ROWS,K");
  }
  listener_.note("The board was cleared in mid-game. That game is not counted.");
  return {};
}

void Bot::begin_game(const Position& position) {
  const Game game = position.game();
  // Discs bear no letters, so a side can be named only by those that are already there.
  const auto side =
      game.gravity() && (game_ || position.stones() < 2) ? std::nullopt : settings_.side;
  // A lone stone after a game that was watched is the opponent's opening, and is followed as one.
  const bool opened = game_ && position.stones() == 1;
  game_.emplace(opened ? Position(game) : position, side);
  scorer_.begin_game();
  attempt_ = {};
  again_is_due_ = position.is_over() && may_tap_again(settings_);
  move_on();
}

void Bot::end_game(Value outcome, bool seen) {
  scorer_.finish(outcome, seen);
  between_games_ = true;
  again_is_due_ = may_tap_again(settings_);
  abandoned_in_a_row_ = 0;
  move_on();
}

void Bot::move_on() {
  waits_.restart(clock_.now());
  announced_.clear();
  is_notable_ = true;
}

}  // namespace oxo::bot
