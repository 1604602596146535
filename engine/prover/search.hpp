#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <oxo/internal/budget.hpp>

#include "engine/prover/ordering.hpp"
#include "engine/prover/pairing.hpp"
#include "engine/prover/reply_cap.hpp"
#include "engine/prover/shared_table.hpp"
#include "engine/prover/threat_sequence.hpp"
#include "engine/prover/work_splitting.hpp"
#include "engine/prover/zone.hpp"

namespace oxo::prover {

/// The side of which it is asked whether it can force a win.
enum class Attacker : std::uint8_t { mover, waiter };

enum class Outcome : std::uint8_t { open, wins, fails };

/// A search's breadth is four times the logarithm of the size of the proofs that it looks for.
inline constexpr int full_breadth = 1 << 20;

/// Decides whether the attacker can force a win, depth first, and keeps the reason as lemmas.
///
/// Short of the full breadth it skips the attacks that rank low or leave the defender many replies.
/// Raising the breadth pass by pass (iterative widening) finds narrow wins long before the full
/// search would.
template <class W>
class Prover {
 public:
  using Cells = typename W::Cells;

  /// The lemma is that the defender loses or that the attacker cannot win, whenever that side is
  /// next to move. Where a `reply` is given there is no lemma yet: the latest pairing holds then.
  struct Verdict {
    Outcome outcome = Outcome::open;
    Lemma<Cells> lemma;
    std::optional<int> reply;
  };

  Prover(const Board<W>& board, SharedTable<W>& table, ProofWriter& writer, Techniques techniques,
         std::optional<DefencePolicy> policy = shipped_policy())
      : board_(board),
        techniques_(techniques),
        writer_(writer),
        table_(table),
        pairing_(board),
        ordering_(board, techniques.uses(Technique::policy_network) ? policy : std::nullopt),
        path_(board),
        sequence_(board, path_, writer) {}

  /// Requires that the mover has no threat. `wins` and `fails` are proved at any breadth. At the
  /// full breadth the outcome is `open` only if the search is stopped.
  Verdict decide(const State<W>& state, Attacker attacker, int breadth, search::Meter& meter,
                 WorkSharing* sharing = nullptr) {
    meter_ = &meter;
    splitting_ = {sharing,
                  (attacker == Attacker::mover ? state.mover : state.waiter).stones.count()};
    if (attacker == Attacker::waiter) {
      const Verdict verdict = defend(state, breadth);
      if (!verdict.reply) return verdict;
      // A proof has rings only in an answer to a move.
      return pairing_.rings().tokens().any() ? attack(*path_.after(state, *verdict.reply), breadth)
                                             : paired(state.mover.stones.with(*verdict.reply));
    }
    if (const Verdict known = recall(state.mover.stones, state.waiter.stones); is_known(known)) {
      return known;
    }
    pairing_.set_position(state.mover.live, state.empty);
    const bool is_paired =
        techniques_.uses(Technique::pairings) && pairing_.find(recuts(root_recuts));
    return is_paired ? paired(state.waiter.stones) : attack(state, breadth);
  }

  bool is_stopped() const {
    return meter_->is_stopped() || writer_.has_failed() || splitting_.is_stopped() ||
           nodes_ > deadline_;
  }

  /// Does not clear the shared table.
  void clear() {
    pairing_.clear();
    reply_cap_ = {};
  }

 private:
  /// So many of the defender's best replies are looked up, and then paired, before any is searched.
  static constexpr int recalled_replies = 4;
  static constexpr int paired_replies = 8;
  /// A reply that seems to leave more cells lacking is not worth a try.
  static constexpr int most_lack = 7;
  static constexpr int reply_recuts = 5;
  static constexpr int root_recuts = 50;
  static constexpr int sequence_moves = 50;

  static bool is_known(const Verdict& verdict) { return verdict.outcome != Outcome::open; }

  /// The breadth that is left for each of `choices`.
  static int shared(int breadth, unsigned choices) {
    if (breadth == full_breadth) return breadth;
    const std::uint64_t square = std::uint64_t{choices} * choices;
    return breadth - static_cast<int>(std::bit_width(square * square));
  }

  bool enter() {
    ++nodes_;
    return meter_->tick() && !is_stopped();
  }

  /// The attacker is to move, and has no threat.
  Verdict attack(const State<W>& state, int breadth) {
    assert(state.mover.threats.none());
    const std::uint64_t start = nodes_;
    if (!enter()) return {};
    if (const auto win = sequence_.find(
            state, techniques_.uses(Technique::threat_sequences) ? sequence_moves : 0)) {
      return {Outcome::wins, *win};
    }
    const bool is_narrow = breadth != full_breadth;
    if (breadth <= 0) return {};
    if (is_narrow && table_.found_no_win(state.mover.stones, state.waiter.stones, breadth))
      return {};

    ProofWriter::Draft draft;
    const Cells counters = waiters_forks(state, draft);
    Cells unanswered = viable_moves(board_, state, counters);
    Cells zone = techniques_.uses(Technique::zones) ? Cells() : state.empty;
    MoveList moves(stack_);
    ordering_.rank_attacks(state, unanswered, moves);
    for (Cells untried = unanswered; untried.any(); untried &= unanswered) {
      const auto claimed = splitting_.next(board_, state, moves, untried);
      const int rank = claimed.rank();
      if (shared(breadth, rank + 1) < 0) break;
      untried.remove(moves[rank]);
      const Verdict verdict = defend(*path_.after(state, moves[rank]), shared(breadth, rank + 1));
      if (verdict.outcome == Outcome::wins) return verdict;
      if (is_stopped()) return {};
      if (!is_known(verdict)) continue;
      const Cells answered = adopt(verdict, state, unanswered, zone, draft);
      unanswered -= techniques_.uses(Technique::zones) ? answered : Cells::of(moves[rank]);
    }
    if (unanswered.any()) {
      assert(is_narrow);
      table_.store_no_win(state.mover.stones, state.waiter.stones, breadth, nodes_ - start);
      return {};
    }
    keep_initiative(board_, state, counters, zone);
    const Cells given = state.mover.stones | (state.empty - zone);
    return {Outcome::fails, conclude(Claim::cannot_win, given, state, draft, start)};
  }

  /// Makes a defence part of the step for `state`, and returns all the attacks that it answers.
  Cells adopt(const Verdict& defence, const State<W>& state, const Cells& unanswered, Cells& zone,
              ProofWriter::Draft& draft) {
    if (!defence.reply) {
      writer_.cite(draft, defence.lemma.citation);
      zone |= state.empty - defence.lemma.mover;
      return defence.lemma.mover;
    }
    writer_.add_pairing(draft, pairing_, defence.reply);
    const Cells spares = state.empty - pairing_.cells().with(*defence.reply);
    zone |= state.empty - spares;
    return techniques_.uses(Technique::spares)
               ? spares | pairing_.dispensable(spares, unanswered, zone)
               : spares;
  }

  /// The defender is to move, and has no threat.
  Verdict defend(const State<W>& state, int breadth) {
    assert(state.mover.threats.none());
    if (!enter()) return {};
    ProofWriter::Draft draft;
    if (state.empty.none()) {
      return {Outcome::fails,
              writer_.conclude(Claim::cannot_win, state.waiter.stones, state.mover.stones, draft)};
    }
    Cells replies = viable_moves(board_, state, waiters_forks(state, draft));
    if (const Cells winners = forks(board_, state.mover) & replies; winners.any()) {
      replies = Cells::of(winners.first());
    }
    MoveList moves(stack_);
    const Verdict quick = defend_at_once(state, replies, moves);
    return is_known(quick) ? quick : search_replies(state, replies, moves, breadth, draft);
  }

  /// A reply that exceeds its node cap is deferred while others are tried, and then gets a larger
  /// cap.
  Verdict search_replies(const State<W>& state, Cells replies, MoveList& moves, int breadth,
                         ProofWriter::Draft& draft) {
    const std::uint64_t start = nodes_;
    const int depth = state.waiter.stones.count();
    const bool is_capped =
        !is_web && breadth == full_breadth && techniques_.uses(Technique::reply_cap);
    std::uint64_t allowance = is_capped ? reply_cap_.nodes_at(depth) : ReplyCap::none;
    for (int deferrable = 2; replies.any();
         ++deferrable, allowance = ReplyCap::more_than(allowance)) {
      for (int rank = 0, waiting = 0; rank < moves.size() && waiting < deferrable; ++rank) {
        if (!replies.has(moves[rank])) continue;
        const Verdict verdict = try_reply(state, moves[rank], shared(breadth, moves.size()),
                                          replies.several() ? allowance : ReplyCap::none);
        if (verdict.outcome == Outcome::fails && is_capped)
          reply_cap_.record(depth, nodes_ - start);
        if (verdict.outcome == Outcome::wins) {
          replies.remove(moves[rank]);
          writer_.cite(draft, verdict.lemma.citation);
        } else if (is_known(verdict) || !is_capped || is_stopped()) {
          return verdict;
        } else {
          ++waiting;
        }
      }
    }
    return {Outcome::wins, conclude(Claim::loses, state.mover.stones, state, draft, start)};
  }

  Verdict try_reply(const State<W>& state, int reply, int breadth, std::uint64_t allowance) {
    const Verdict known = recall(state.waiter.stones, state.mover.stones.with(reply));
    if (is_known(known)) return known;
    const std::uint64_t outer = std::exchange(deadline_, std::min(deadline_, nodes_ + allowance));
    const Verdict verdict = attack(*path_.after(state, reply), breadth);
    deadline_ = outer;
    return verdict;
  }

  /// Lists the `replies` as `moves`, and tries the likeliest without a search.
  [[gnu::noinline]] Verdict defend_at_once(const State<W>& state, const Cells& replies,
                                           MoveList& moves) {
    if (replies.any()) pairing_.set_position(state.waiter.live, state.empty);
    std::optional<Shortage<W>> shortage;
    if (ordering_.has_network() && replies.several()) shortage = pairing_.shortage();
    const int likely = ordering_.rank_defences(state, replies, moves, shortage);
    for (int rank = 0; rank < std::min(likely, recalled_replies); ++rank) {
      const Verdict known = recall(state.waiter.stones, state.mover.stones.with(moves[rank]));
      if (is_known(known)) return known;
    }
    const int tries = techniques_.uses(Technique::pairings) ? std::min(likely, paired_replies) : 0;
    const Cells tokens = state.mover.stones.only_if(techniques_.uses(Technique::rings));
    for (int rank = 0; rank < tries; ++rank) {
      const int reply = moves[rank];
      if (shortage && shortage->lack_after(reply) > most_lack) continue;
      if (pairing_.find_after(reply, recuts(reply_recuts), tokens)) {
        return {Outcome::fails, {}, reply};
      }
      if (pairing_.is_far_off()) break;
    }
    const auto loss = table_.find(Claim::loses, state.mover.stones, state.waiter.stones);
    return loss ? Verdict{Outcome::wins, *loss} : Verdict{};
  }

  Verdict recall(const Cells& attacker, const Cells& defender) {
    const auto lemma = table_.find(Claim::cannot_win, attacker, defender);
    return lemma ? Verdict{Outcome::fails, *lemma} : Verdict{};
  }

  int recuts(int most) const { return techniques_.uses(Technique::recuts) ? most : 0; }

  /// The latest pairing as a lemma of its own.
  Verdict paired(const Cells& defender) {
    ProofWriter::Draft draft;
    writer_.add_pairing(draft, pairing_, {});
    const Cells given = board_.cells() - defender - pairing_.cells();
    return {Outcome::fails, writer_.conclude(Claim::cannot_win, given, defender, draft)};
  }

  /// The forks that restrict the mover, which are none where a threat does.
  Cells waiters_forks(const State<W>& state, ProofWriter::Draft& draft) {
    const Cells cells = state.waiter.threats.any() ? Cells() : forks(board_, state.waiter);
    writer_.add_forks(draft, cells);
    return cells;
  }

  Lemma<Cells> conclude(Claim claim, const Cells& mover, const State<W>& state,
                        const ProofWriter::Draft& draft, std::uint64_t start) {
    const Lemma<Cells> lemma = writer_.conclude(claim, mover, state.waiter.stones, draft);
    table_.store(claim, lemma, state.waiter.stones, nodes_ - start);
    return lemma;
  }

  const Board<W>& board_;
  Techniques techniques_;
  ProofWriter& writer_;
  SharedTable<W>& table_;
  Pairing<W> pairing_;
  Ordering<W> ordering_;
  ReplyCap reply_cap_;
  Path<W> path_;
  ThreatSequence<W> sequence_;
  MoveStack stack_;
  search::Meter* meter_ = nullptr;
  WorkSplitting<W> splitting_;
  std::uint64_t nodes_ = 0;
  std::uint64_t deadline_ = UINT64_MAX;
};

}  // namespace oxo::prover
