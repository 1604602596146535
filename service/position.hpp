#pragma once

#include <oxo/record.hpp>

#include "service/operation.hpp"

namespace oxo::service {

Option game_option(std::optional<Game>& game);

/// Sets the turn to `x`, `o` or a colour.
Result<void> set_turn(ReadOptions& reading, std::string_view side);

/// --game, --turn and --began.
Options turn_options(ReadOptions& reading);

/// How to read a position: the game, the turn, who began, which game of a file, and the notation.
Options reading_options(ReadOptions& reading);

/// The one of a position's mirror images that stands for them all. The sides stay as they are.
Position canonical_image(const Position& position);

/// What the rules say of a position, after a move if one is given.
struct Describe {
  static constexpr double usual_seconds = no_time_limit;
  std::optional<std::string> play;
  bool canonical = false;

  Options options();
  Result<Position> run(const Context& context) const;
  static Json json(const Position& position, const Context& context);
};

}  // namespace oxo::service
