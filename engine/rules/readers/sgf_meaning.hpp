#pragma once

// What an SGF file's properties say apart from its stones.

#include <optional>
#include <oxo/game.hpp>
#include <vector>

#include "engine/rules/readers/sgf_syntax.hpp"

namespace oxo::readers {

/// SGF has no way to give k or gravity, so oxo writes its game as the rules: `RU[oxo 4,4,3]`.
inline constexpr std::string_view own_sgf_rules = "oxo ";

/// The game that the file is of. It refuses Go, Connect6, and rules that it does not know.
Result<Game> game_of_sgf(const std::vector<SgfProperty>& properties, std::optional<Game> given);

/// Refuses a property that is not a known annotation, if its value could be points of `game`.
Result<void> require_harmless(const SgfProperty& property, Game game);

}  // namespace oxo::readers
