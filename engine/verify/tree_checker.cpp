#include <algorithm>
#include <oxo/internal/tree_checker.hpp>

#include "engine/verify/board.hpp"

namespace oxo {
namespace {

Value for_opponent(Value value) { return static_cast<Value>(2 - static_cast<int>(value)); }

}  // namespace

TreeChecker::TreeChecker(Game game) : board_(std::make_shared<verify::Board>(game)) {}

Result<void> TreeChecker::assume(const Position& position, ValueRange claim) {
  const verify::Stones stones = verify::stones_of(position);
  const ValueRange before = known(stones);
  ValueRange both{std::max(before.least, claim.least), std::min(before.most, claim.most)};
  // On the empty board the starter could steal any winning strategy of the opponent.
  if ((stones.mover | stones.waiter).none()) both.least = std::max(both.least, Value::draw);
  if (both.least > both.most) {
    return fail(ErrorCode::false_proof, "it contradicts the rules or an earlier claim");
  }
  claims_[key_of(stones)] = both;
  return {};
}

Result<void> TreeChecker::derive(const Position& position, ValueRange claim) {
  const auto [mover, waiter] = verify::stones_of(position);
  const verify::Cells empty = board_->cells & ~mover & ~waiter;
  if (board_->has_line(waiter) || empty.none()) {
    return fail(ErrorCode::false_proof, "the game is over there");
  }
  ValueRange best{Value::loss, Value::loss};
  for (int cell = 0; cell < board_->game.cells(); ++cell) {
    if (!empty[cell]) continue;
    const ValueRange next = known(verify::Stones{waiter, verify::Cells(mover).set(cell)});
    best.least = std::max(best.least, for_opponent(next.most));
    best.most = std::max(best.most, for_opponent(next.least));
  }
  if (best.least >= claim.least && best.most <= claim.most) return assume(position, claim);
  return fail(ErrorCode::false_proof, "it does not follow from the earlier claims");
}

ValueRange TreeChecker::known(const Position& position) const {
  return known(verify::stones_of(position));
}

ValueRange TreeChecker::known(const verify::Stones& stones) const {
  if (board_->has_line(stones.waiter)) return {Value::loss, Value::loss};
  if ((stones.mover | stones.waiter) == board_->cells) return {Value::draw, Value::draw};
  const auto found = claims_.find(key_of(stones));
  return found == claims_.end() ? ValueRange() : found->second;
}

// Mirror images share the greatest of their keys, which have a byte for each cell.
std::string TreeChecker::key_of(const verify::Stones& stones) const {
  std::string greatest;
  std::string key(board_->game.cells(), 0);
  for (const std::vector<int>& image : board_->images) {
    for (std::size_t cell = 0; cell < key.size(); ++cell) {
      key[image[cell]] = static_cast<char>(stones.mover[cell] + 2 * stones.waiter[cell]);
    }
    greatest = std::max(greatest, key);
  }
  return greatest;
}

}  // namespace oxo
