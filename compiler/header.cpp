#include "compiler/header.hpp"

#include <Oxo/connect4/WinSearch.h>
#include <Oxo/players/Strategy.h>
#include <fmt/format.h>

#include <oxo/notation.hpp>

namespace oxo::compiler {
namespace {

constexpr std::string_view strategy_header =
    R"(// Perfect play for {k} in a row on {size}: Oxo::Game<Oxo::Player{size}>.
// Written by `oxo compile --game {game}`; do not edit.
// Positions walked: {positions}. Corrections: {count}. Bytes: {bytes}.
// clang-format off
#pragma once

#include <Oxo/game/Game.h>
#include <Oxo/players/Policy.h>

namespace Oxo {{

static_assert(POLICY_VERSION == {version}, "This header is for another version of Oxo. Run oxo compile again.");

{lines}{corrections}inline Strategy strategy{size}() {{
  return {{{columns}, {rows}, {openings:#x}, {line_count}, LINES_{size}, {count}, {corrections_name}}};
}}

using Player{size} = CompiledPlayer<{columns}, {rows}, strategy{size}>;

}}  // namespace Oxo
)";

constexpr std::string_view connect4_header =
    R"(// Connect Four, won from the first move: Oxo::Game<Oxo::ConnectFour>.
// Written by `oxo compile --game connect4`; do not edit.
// Positions walked: {positions}. Stored moves: {count}. Bytes: {bytes}.
// clang-format off
#pragma once

#include <Oxo/connect4/Policy.h>
#include <Oxo/game/Game.h>

namespace Oxo {{

static_assert(connect4::SEARCH_VERSION == {version}, "This header is for another version of Oxo. Run oxo compile again.");

{moves}inline connect4::MoveTable connectFourTable() {{ return {{CONNECT_FOUR_MOVES, {third}, {seed}}}; }}

using ConnectFour = connect4::CompiledPlayer<connectFourTable>;

}}  // namespace Oxo
)";

constexpr std::string_view table_header =
    R"(// The rating of every 3x3 move, laid out as TableAddress.h describes.
// Written by `oxo compile --table`; do not edit.
// clang-format off
#pragma once

#include <Oxo/game/Flash.h>

namespace Oxo {{

{}{}{}}}  // namespace Oxo
)";

std::string literal(std::uint8_t byte) { return fmt::format("{:#04x}", byte); }
std::string literal(Oxo::CellSet cells) { return fmt::format("{:#09x}", cells); }
std::string literal(Oxo::Correction correction) {
  return fmt::format("{{{:#010x}, {}}}", correction.mineAndMove, literal(correction.theirs));
}

/// Nothing if there are no items, for C++ has no empty arrays.
template <class Item>
std::string flash_array(std::string_view type, std::string_view name,
                        const std::vector<Item>& items, std::size_t per_row) {
  if (items.empty()) return "";
  std::string text = fmt::format("const {} {}[] OXO_FLASH = {{", type, name);
  for (std::size_t i = 0; i < items.size(); ++i) {
    text += fmt::format("{}{},", i % per_row == 0 ? "\n  " : " ", literal(items[i]));
  }
  return text + "\n};\n\n";
}

}  // namespace

std::string to_header(const CompiledStrategy& strategy) {
  using fmt::arg;
  const Game game = strategy.game;
  const std::string size = fmt::format("{}x{}", game.columns(), game.rows());
  const std::string corrections = strategy.corrections.empty() ? "nullptr" : "CORRECTIONS_" + size;
  return fmt::format(
      strategy_header, arg("game", to_string(game)), arg("size", size), arg("k", game.k()),
      arg("columns", game.columns()), arg("rows", game.rows()), arg("version", Oxo::POLICY_VERSION),
      arg("positions", strategy.positions), arg("bytes", strategy.bytes()),
      arg("openings", strategy.openings), arg("line_count", strategy.lines.size()),
      arg("lines", flash_array("CellSet", "LINES_" + size, strategy.lines, 8)),
      arg("count", strategy.corrections.size()), arg("corrections_name", corrections),
      arg("corrections", flash_array("Correction", corrections, strategy.corrections, 3)));
}

std::string to_header(const connect4::CompiledStrategy& strategy) {
  using fmt::arg;
  const connect4::MoveTable& table = strategy.table;
  return fmt::format(connect4_header, arg("version", Oxo::connect4::SEARCH_VERSION),
                     arg("positions", strategy.positions), arg("count", strategy.stored_moves),
                     arg("bytes", table.bytes.size()), arg("third", table.for_chip().third),
                     arg("moves", flash_array("uint8_t", "CONNECT_FOUR_MOVES", table.bytes, 16)),
                     arg("seed", table.seed));
}

std::string to_header(const RatingTable& table) {
  return fmt::format(table_header, flash_array("uint8_t", "TABLE_DIGITS", table.digits, 16),
                     flash_array("uint8_t", "TABLE_CORNER_CLASSES", table.corner_classes, 16),
                     flash_array("uint8_t", "TABLE_CODES", table.codes, 16));
}

}  // namespace oxo::compiler
