#include "engine/tactics/threat_search.hpp"

#include <algorithm>
#include <optional>

namespace oxo::tactics {
namespace {

// Iterative deepening on an allowance, from which each attack takes its cost.
class ThreatSearch {
 public:
  /// A line from its last move back, or nothing if no win was found.
  using Win = std::optional<std::vector<int>>;

  ThreatSearch(Board& board, Evaluator& evaluator, search::Budget& budget, Threats attacks)
      : board_(board),
        evaluator_(evaluator),
        meter_(budget, 0, 64),
        attacks_(attacks),
        table_(std::clamp<std::uint64_t>(budget.nodes_left(), 256, 1 << 15)) {}

  /// For the side to move if it `attacks_first`, and otherwise against it.
  Win find(bool attacks_first) {
    constexpr int largest_allowance = 60;
    for (allowance_ = 0; allowance_ <= largest_allowance && !meter_.is_stopped(); ++allowance_) {
      const std::uint64_t cuts_before = cuts_;
      if (Win win = attacks_first ? attack(allowance_) : defend(allowance_)) return win;
      if (cuts_ == cuts_before) break;
    }
    return std::nullopt;
  }

  /// The mover's moves after which the opponent wins as it would after a pass.
  std::vector<LosingMove> losing_moves() {
    board_.pass();
    const bool is_threatened = attack(0) || find(true);
    board_.pass();
    std::vector<LosingMove> found;
    const Side mover = board_.turn();
    for (int cell = 0; is_threatened && cell < board_.game().cells(); ++cell) {
      if (!board_.is_playable(cell) || (board_.threats_at(cell, mover) & threat::five) != 0)
        continue;
      board_.play(cell);
      if (const Win win = attack(allowance_))
        found.push_back({board_.game().cell(cell), static_cast<int>(win->size()) + 1});
      board_.undo();
    }
    return found;
  }

 private:
  static constexpr std::int16_t any_allowance = INT16_MAX;

  struct Entry {
    std::uint32_t check = 0;
    std::int16_t fails_with = -1;
    std::int16_t won_with = no_cell;
  };

  Win attack(int allowance) {
    const Side attacker = board_.turn();
    if ((board_.threats(attacker) & threat::five) != 0) {
      return std::vector<int>{board_.cells_with(attacker, threat::five)[0]};
    }
    const bool may_go_on = meter_.tick();
    if ((board_.threats(opponent(attacker)) & threat::five) != 0) {
      const int block = board_.cells_with(opponent(attacker), threat::five)[0];
      return may_go_on && board_.is_playable(block) ? after(block, allowance) : std::nullopt;
    }
    if ((board_.threats(attacker) & threat::fork) != 0) {
      return after(board_.cells_with(attacker, threat::fork)[0], allowance);
    }
    if (!may_go_on) return std::nullopt;

    Entry& slot = table_[board_.hash() % table_.size()];
    const auto check = static_cast<std::uint32_t>(board_.hash() >> 32);
    const Entry known = slot.check == check ? slot : Entry{};
    if (allowance <= std::max<int>(known.fails_with, 0)) {
      if (known.fails_with != any_allowance) ++cuts_;
      return std::nullopt;
    }
    const std::uint64_t cuts_before = cuts_;
    const RatedCells moves = attacks(known.won_with);
    for (const RatedCell move : moves) {
      const int rest = allowance - cost(move, moves[0].prior);
      if (rest < 0) {
        ++cuts_;
      } else if (Win win = after(move.cell, rest)) {
        slot = {check, known.fails_with, static_cast<std::int16_t>(move.cell)};
        return win;
      }
    }
    slot = {check, cuts_ == cuts_before ? any_allowance : static_cast<std::int16_t>(allowance)};
    return std::nullopt;
  }

  RatedCells attacks(int favourite) {
    // Under gravity any move may be a threat, by making the cell above it playable.
    RatedCells moves =
        evaluator_.rate(board_.game().gravity() ? evaluator_.candidates()
                                                : board_.cells_with(board_.turn(), attacks_));
    moves = best_first(moves);
    const auto first = std::ranges::find(moves, favourite, &RatedCell::cell);
    if (first != moves.end()) std::swap(first->cell, moves[0].cell);
    return moves;
  }

  // Among fours alone all cost the same, so that the first win found is the shortest.
  int cost(RatedCell move, int best_prior) const {
    return attacks_ == threat::four ? 1 : 1 + (best_prior - move.prior) / logit;
  }

  Win after(int cell, int allowance) {
    board_.play(cell);
    Win win = defend(allowance);
    board_.undo();
    if (win) win->push_back(cell);
    return win;
  }

  // The defender loses if it is under a threat to which every reply fails.
  Win defend(int allowance) {
    Win longest;
    for (const RatedCell reply : defences()) {
      board_.play(reply.cell);
      Win win = attack(allowance);
      board_.undo();
      if (!win) return std::nullopt;
      win->push_back(reply.cell);
      if (!longest || win->size() > longest->size()) longest = std::move(win);
    }
    return longest;
  }

  // None if there is no threat, or the defender's own is quicker. Any move that is left out loses
  // at least as fast as these.
  RatedCells defences() {
    const Side attacker = opponent(board_.turn());
    const Threats own = board_.threats(board_.turn());
    RatedCells replies;
    if ((own & threat::five) != 0) return replies;
    if ((board_.threats(attacker) & threat::five) != 0) {
      // If the block is forbidden, one move loses as any other does.
      const int block = board_.cells_with(attacker, threat::five)[0];
      if (board_.is_playable(block)) {
        replies.push_back({0, block});
      } else if (const Cells moves = sensible_moves(board_, evaluator_); !moves.empty()) {
        replies.push_back({0, moves[0]});
      }
    } else if (attacks_ != threat::four && (board_.threats(attacker) & threat::fork) != 0 &&
               (own & threat::fork) == 0) {
      replies = best_first(evaluator_.rate(sensible_moves(board_, evaluator_)));
    }
    return replies;
  }

  Board& board_;
  Evaluator& evaluator_;
  search::Meter meter_;
  Threats attacks_;
  int allowance_ = 0;       // Of the latest round.
  std::uint64_t cuts_ = 0;  // How often the allowance, and not the board, has ended an attack.
  std::vector<Entry> table_;
};

std::vector<Move> win_by_threats(const Position& position, bool attacks_first,
                                 search::Budget& budget, MakeEvaluator guide) {
  Board board(position);
  const auto evaluator = guide(board);
  const bool has_threes = !board.game().gravity();
  search::Budget for_fours(budget, has_threes ? 0.5 : 1);
  auto win = ThreatSearch(board, *evaluator, for_fours, threat::four).find(attacks_first);
  if (!win && has_threes) {
    win = ThreatSearch(board, *evaluator, budget, threat::four | threat::open_three)
              .find(attacks_first);
  }
  std::vector<Move> line;
  for (const int cell : win.value_or(std::vector<int>{})) line.push_back(board.game().cell(cell));
  std::ranges::reverse(line);
  return line;
}

}  // namespace

std::vector<Move> forced_win(const Position& position, search::Budget& budget,
                             MakeEvaluator guide) {
  return win_by_threats(position, true, budget, guide);
}

std::vector<Move> forced_loss(const Position& position, search::Budget& budget,
                              MakeEvaluator guide) {
  return win_by_threats(position, false, budget, guide);
}

std::vector<LosingMove> losing_moves(const Position& position, search::Budget& budget,
                                     MakeEvaluator guide) {
  Board board(position);
  const auto evaluator = guide(board);
  search::Budget for_fours(budget, 0.5);
  auto found = ThreatSearch(board, *evaluator, for_fours, threat::four).losing_moves();
  if (!found.empty()) return found;
  return ThreatSearch(board, *evaluator, budget, threat::four | threat::open_three).losing_moves();
}

}  // namespace oxo::tactics
