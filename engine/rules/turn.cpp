#include <fmt/core.h>

#include <oxo/internal/names.hpp>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>

namespace oxo {
namespace {

std::string side_name(Side side, const TurnClues& clues) {
  return clues.colours ? (*clues.colours)[static_cast<int>(side)] : std::string(name_of(side));
}

Result<Position> ask_turn(const char* cause, std::span<const Position> candidates) {
  Error error{cause, ErrorCode::needs_turn};
  for (const Position& position : candidates) error.choices.push_back(to_string(position.turn()));
  return tl::unexpected(error);
}

// `candidates` are the one or two turns that the counts and the lines allow, X's first.
Result<Position> derive_turn(std::span<const Position> candidates, const TurnClues& clues) {
  const bool is_open = clues.colours && candidates[0].stones() > 0 && !candidates[0].is_over();
  const Possible first = has_move_order(candidates[0]);
  if (first == Possible::yes && !is_open) return candidates[0];

  const Possible second = candidates.size() > 1 ? has_move_order(candidates[1]) : Possible::no;
  if (first == Possible::no && second == Possible::no) {
    return ask_turn("no order of moves leads to these discs, whichever side began", candidates);
  }
  if (second == Possible::no) return candidates[0];
  if (first == Possible::no) return candidates[1];
  if (!is_open) return ask_turn("the discs are too many to work out who began", candidates);

  const auto& [x, o] = *clues.colours;
  return tl::unexpected(
      Error{fmt::format("{} (X) and {} (O) have as many discs, and either could have begun", x, o),
            ErrorCode::needs_began,
            {x, o}});
}

}  // namespace

Result<Position> position_with_turn(Game game, std::span<const std::optional<Side>> board,
                                    const TurnClues& clues) {
  Result<Position> counted = position_by_counts(game, board, clues.turn);
  if (!counted || (clues.turn && !clues.began)) return counted;

  std::vector<Position> candidates{*counted};
  if (!clues.turn && counted->stones() % 2 == 0 && !counted->winner()) {
    candidates.push_back(*position_by_counts(game, board, Side::o));
  }
  if (!clues.began) return derive_turn(candidates, clues);

  for (const Position& position : candidates) {
    if (beginner(position) != clues.began) continue;
    if (clues.turn || has_move_order(position) != Possible::no) return position;
  }
  return fail(ErrorCode::impossible_position,
              fmt::format("{} cannot have begun: no such order of moves leads to this board{}",
                          side_name(*clues.began, clues), clues.turn ? " and turn" : ""));
}

Result<Position> Position::from_board(Game game, std::span<const std::optional<Side>> board,
                                      std::optional<Side> turn) {
  return position_with_turn(game, board, {.turn = turn});
}

}  // namespace oxo
