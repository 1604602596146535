#include <fmt/core.h>

#include <oxo/internal/requirements.hpp>

namespace oxo {

Result<void> require_harmless_stones(Game game, std::string_view things) {
  if (stones_never_harm(game)) return {};
  if (game.renju()) {
    return fail(ErrorCode::unsupported_game,
                fmt::format("{} are not for renju, in which a stone can harm its owner", things));
  }
  return fail(ErrorCode::unsupported_game,
              fmt::format("{} are only for games in which a row longer than {} wins too", things,
                          game.k()));
}

Result<void> require_unfinished(const Position& position) {
  if (!position.is_over()) return {};
  return fail(ErrorCode::game_over,
              "the game is over, so there is no move to play; give an unfinished position");
}

Result<void> require_proofs(Game game) {
  return require_harmless_stones(game, "proofs").and_then([&]() -> Result<void> {
    if (!game.gravity()) return {};
    return fail(ErrorCode::unsupported_game,
                "proofs are for free-placement games only, not under gravity");
  });
}

}  // namespace oxo
