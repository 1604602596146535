#include "testkit/phone/app.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <oxo/notation.hpp>

namespace oxo::phone {
namespace {

using screens::Cover;

int reading_index(const Game& game, Cell cell) {
  return (game.rows() - 1 - cell.row) * game.columns() + cell.column;
}

screens::Board board_of(const Position& position) {
  const Game& game = position.game();
  screens::Board board{game.columns(), game.rows(), game.gravity(), to_string(position)};
  std::erase(board.cells, '/');
  for (const Cell cell : position.winning_cells()) {
    board.winning_line.push_back(reading_index(game, cell));
  }
  return board;
}

}  // namespace

App::App(AppSettings app_settings) : settings_(std::move(app_settings)) {
  begin_game(0);
  Position& found = games_.back().positions.back();
  for (const Move move : settings_.opening) found = found.play(move);
  changed(0);
}

void App::begin_game(double time) {
  const Seating seating = settings_.seatings[games_.size() % settings_.seatings.size()];
  games_.push_back({seating.player, {Position(settings_.game, seating.first)}});
  last_move_.reset();
  changed(time);
}

void App::make_move(double time, Move move) {
  games_.back().positions.push_back(position().play(move));
  last_move_ = move;
  changed(time);
}

void App::changed(double time) {
  changed_at_ = time;
  drawn_.clear();
  const auto due = std::ranges::find_if(settings_.interruptions, [&](const Interruption& one) {
    return one.game == std::ssize(games_) - 1 && one.stones == position().stones();
  });
  interruption_ = due == settings_.interruptions.end() ? Interruption{} : *due;
}

double App::idle_from() const {
  return changed_at_ +
         std::max(interruption_.seconds, last_move_ ? settings_.animation_seconds : 0);
}

// Catches up with all that the app would have done by itself.
void App::advance(double now) {
  for (;;) {
    const bool over = position().is_over();
    if (!over && position().turn() == games_.back().player) return;
    const std::optional<double> delay = over ? settings_.restart_seconds : settings_.reply_seconds;
    if (!delay || idle_from() + *delay > now) return;
    if (over) {
      begin_game(idle_from() + *delay);
    } else {
      make_move(idle_from() + *delay, settings_.opponent(position()));
    }
  }
}

Cover App::cover(double now) const {
  if (now < changed_at_ + interruption_.seconds) return interruption_.cover;
  return position().is_over() ? settings_.final_cover : Cover::none;
}

const screens::Screen& App::draw(const screens::Scene& scene) {
  const std::string key = fmt::format("{} {} {}", scene.width, static_cast<int>(scene.cover),
                                      scene.half_drawn.has_value());
  if (!drawn_.contains(key)) drawn_[key] = screens::draw(scene);
  return drawn_[key];
}

const screens::Picture& App::show(double now, int width, int height) {
  advance(now);
  screens::Scene scene{.theme = settings_.themes[(games_.size() - 1) % settings_.themes.size()],
                       .variety = settings_.variety,
                       .width = width,
                       .height = height,
                       .board = board_of(position()),
                       .cover = cover(now),
                       .mouse = false,
                       .pictures = settings_.pictures};
  if (last_move_) scene.board->last_move = reading_index(settings_.game, *last_move_);
  const screens::Screen& complete = draw(scene);
  cells_ = complete.cells;
  if (!last_move_ || now >= changed_at_ + settings_.animation_seconds) return complete.picture;

  // The half-drawn mark fades into the whole one.
  scene.half_drawn = reading_index(settings_.game, *last_move_);
  blended_ = draw(scene).picture;
  const double progress = (now - changed_at_) / settings_.animation_seconds;
  std::ranges::transform(blended_.rgb, complete.picture.rgb, blended_.rgb.begin(),
                         [&](int from, int to) { return from + (to - from) * progress; });
  return blended_;
}

std::optional<Move> App::move_at(double x, double y) const {
  const Game& game = settings_.game;
  for (const Move move : position().moves()) {
    for (int row = 0; row < game.rows() && !cells_.empty(); ++row) {
      const bool takes_taps = game.gravity() || row == move.row;
      if (takes_taps && cells_[reading_index(game, {move.column, row})].contains(x, y)) return move;
    }
  }
  return std::nullopt;
}

void App::tap(double now, double x, double y) {
  advance(now);
  const auto stray = [&](std::string_view reason) {
    stray_taps_.push_back(fmt::format("{} in game {} at {}: {:.0f},{:.0f}", reason, games_.size(),
                                      to_string(position()), x, y));
  };
  if (now < idle_from()) {
    stray("during an animation or under a cover");
  } else if (position().is_over() && x < button_side && y < button_side) {
    begin_game(now);
  } else if (position().turn() != games_.back().player) {
    stray("out of turn");
  } else if (const auto move = move_at(x, y)) {
    make_move(now, *move);
  } else {
    stray("on no free cell");
  }
}

void App::play(double now, Move move) {
  advance(now);
  make_move(now, move);
}

}  // namespace oxo::phone
