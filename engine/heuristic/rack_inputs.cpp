#include "engine/heuristic/rack_inputs.hpp"

#include <numeric>

namespace oxo::heuristic {

RackInputs::RackInputs(const Board& board) : board_(board) {
  if (board.game().k() > line_margin) return;
  const int halves = 1 << board.game().k();
  for (const Direction direction : {is_level, is_rising, is_falling}) {
    for (int before = 0; before < halves; ++before) {
      for (int after = 0; after < halves; ++after) {
        const auto pattern = static_cast<Pattern>(before * half_count + after);
        // A diagonal is read upwards, and a level line from its lesser half.
        const bool is_turned = direction == is_level ? before > after : direction == is_falling;
        const int own_row =
            is_turned ? after * halves_of_four + before : before * halves_of_four + after;
        row_of_[direction][pattern] = static_cast<std::int16_t>(
            has_own_row(pattern) ? block_of(direction) + own_row : shared_row(direction, pattern));
      }
    }
  }
}

bool RackInputs::has_own_row(Pattern pattern) const {
  const Game& game = board_.game();
  return game.k() == 4 && !game.exact() &&
         std::max(pattern / half_count, pattern % half_count) < halves_of_four &&
         board_.patterns().weight(pattern, Side::x) > 0;
}

std::vector<std::int16_t> RackInputs::shared_rows() {
  const Board board(*Game::create(7, 6, 4, true));
  const RackInputs inputs(board);
  std::vector<std::int16_t> rows(cell_rows);
  std::iota(rows.begin(), rows.end(), 0);
  for (int first = lines.first; first < lines.end(); first += 2 * pattern_rows) {
    for (const Direction direction : {is_level, is_rising}) {
      const int block = first + block_of(direction);
      // Rows that no pattern has become copies of one, which compress well.
      std::fill_n(&rows[block], own_rows, block + own_rows);
      for (Pattern pattern = 0; pattern < pattern_count; ++pattern) {
        if (!inputs.has_own_row(pattern)) continue;
        rows[first + inputs.row_of(direction, pattern)] =
            static_cast<std::int16_t>(first + inputs.shared_row(direction, pattern));
      }
    }
  }
  return rows;
}

int RackInputs::shared_row(Direction direction, Pattern pattern) const {
  const int shape = static_cast<int>(board_.patterns().shape(pattern, Side::x));
  const int weight = board_.patterns().weight(pattern, Side::x);
  // Within a shape the weights span a factor of about four, so the steps wrap round and stay apart.
  const int step = weight == 0 ? 0 : 1 + scaled_log(weight) * 3 / logit % (weight_steps - 1);
  return block_of(direction) + own_rows + shape * weight_steps + step;
}

}  // namespace oxo::heuristic
