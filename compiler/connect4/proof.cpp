#include "compiler/connect4/proof.hpp"

#include <Oxo/connect4/Policy.h>

#include <map>

namespace oxo::compiler::connect4 {
namespace {

constexpr std::size_t costliest_kept = 100;

bool find_replies(const Oxo::connect4::MoveTable& table, Stones from, Stones to,
                  std::vector<int>& replies) {
  if (from == to) return true;
  const Stones played = from.after(
      Oxo::connect4::Policy(table).choose(from.mine, from.theirs, Oxo::Level::Perfect, 0));
  if ((played.theirs & ~to.mine) != 0) return false;
  for (int column = 0; column < Oxo::connect4::WIDTH; ++column) {
    const std::optional<int> cell = played.landing(column);
    if (!cell || (to.theirs >> *cell & 1) == 0) continue;
    replies.push_back(column);
    if (find_replies(table, played.after(*cell), to, replies)) return true;
    replies.pop_back();
  }
  return false;
}

}  // namespace

Result<Proof> prove(const Oxo::connect4::MoveTable& table, Stones start,
                    const std::function<Result<void>()>& visit) {
  std::multimap<int, Stones> by_work;
  const auto chip_move = [&](Stones stones) -> Result<int> {
    Oxo::connect4::Policy policy(table);
    const int cell = policy.choose(stones.mine, stones.theirs, Oxo::Level::Perfect, 0);
    if (by_work.size() < costliest_kept || policy.work() > by_work.begin()->first) {
      by_work.emplace(policy.work(), stones);
      if (by_work.size() > costliest_kept) by_work.erase(by_work.begin());
    }
    if (!visit) return cell;
    return visit().map([cell] { return cell; });
  };
  return walk(chip_move, start).map([&](std::size_t positions) {
    Proof proof{positions};
    for (const auto& [work, stones] : by_work)
      proof.costliest.insert(proof.costliest.begin(), stones);
    return proof;
  });
}

std::optional<std::vector<int>> replies_reaching(const Oxo::connect4::MoveTable& table,
                                                 Stones position) {
  std::vector<int> replies;
  if (!find_replies(table, {}, position, replies)) return {};
  return replies;
}

}  // namespace oxo::compiler::connect4
