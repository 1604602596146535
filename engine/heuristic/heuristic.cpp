#include <oxo/internal/heuristic.hpp>

#include <algorithm>
#include <cassert>

#include "engine/heuristic/deepening.hpp"
#include "engine/heuristic/gomoku_network.hpp"
#include "engine/heuristic/rack_network.hpp"

namespace oxo::heuristic {
namespace {

#ifdef __wasm__

std::unique_ptr<Network>& network(NetworkKind kind) {
  static std::array<std::unique_ptr<Network>, 3> loaded;
  return loaded[static_cast<int>(kind)];
}

#else

template <std::size_t Size>
std::span<const std::byte> bytes_of(const char (&literal)[Size]) {
  return std::as_bytes(std::span(literal).first(Size - 1));
}

std::unique_ptr<Network>& network(NetworkKind kind) {
  if (kind == NetworkKind::rack) {
    static std::unique_ptr<Network> rack = read_rack_network(bytes_of(
#include "rack.weights.inc"
        ));
    return rack;
  }
  if (kind == NetworkKind::renju) {
    static std::unique_ptr<Network> renju = read_gomoku_network(bytes_of(
#include "renju.weights.inc"
        ));
    return renju;
  }
  static std::unique_ptr<Network> gomoku = read_gomoku_network(bytes_of(
#include "gomoku.weights.inc"
      ));
  return gomoku;
}

#endif

const Network* network_for(const Game& game) {
  const auto kind = network_kind(game);
  return kind ? network(*kind).get() : nullptr;
}

}  // namespace

std::optional<NetworkKind> network_kind(const Game& game) {
  if (game.gravity()) return NetworkKind::rack;
  if (game.k() != gomoku_k) return std::nullopt;
  return game.renju() ? NetworkKind::renju : NetworkKind::gomoku;
}

Result<void> load_weights(std::span<const std::byte> bytes) {
  return read_network(bytes).map(
      [](std::unique_ptr<Network>&& read) { network(read->kind()).swap(read); });
}

std::vector<Estimate> estimate(const Position& position, std::uint64_t nodes,
                               const Request& request) {
  const Limits limits{.nodes = nodes};
  search::Budget budget(limits);
  return estimate(position, budget, request);
}

std::vector<Estimate> estimate(const Position& position, search::Budget& budget,
                               const Request& request) {
  std::vector<std::uint64_t> memory(std::clamp<std::uint64_t>(budget.nodes_left(), 64, 1 << 20));
  return deepen(Board(position), network_for(position.game()),
                Table(std::as_writable_bytes(std::span(memory)), 0), 1, budget, request);
}

std::unique_ptr<Evaluator> best_evaluator(const Board& board) {
  return make_evaluator(board, network_for(board.game()));
}

std::vector<Estimate> Engine::search(const Position& position, search::Budget& budget,
                                     const Request& request) {
  Setup setup{position.game(), {}, position.turn()};
  for (int cell = 0; cell < setup.game.cells(); ++cell) {
    setup.stones.push_back(position.at(setup.game.cell(cell)));
  }
  return search(setup, budget, request);
}

std::vector<Estimate> Engine::search(const Setup& setup, search::Budget& budget,
                                     const Request& request) {
  Board board(setup.game);
  for (int cell = 0; cell < setup.game.cells(); ++cell) {
    if (const auto stone = setup.stones[cell]) board.place(cell, *stone);
  }
  if (board.turn() != setup.turn) board.pass();
  assert(!board.is_full());

  if (game_ != setup.game) {
    clear();
    if (auto pages = Pages::reserve(std::max(table_bytes_, sizeof small_table_))) {
      pages_.emplace(std::move(*pages));
    }
    game_ = setup.game;
  }
  const auto memory = pages_ ? pages_->bytes() : std::as_writable_bytes(std::span(small_table_));
  return deepen(board, network_for(setup.game), Table(memory, searches_++), threads_, budget,
                request);
}

void Engine::clear() {
  pages_.reset();
  small_table_ = {};
  game_.reset();
  searches_ = 0;
}

}  // namespace oxo::heuristic
