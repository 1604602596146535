#include "cli/brain/thoughts.hpp"

#include <fmt/core.h>

#include <cmath>
#include <oxo/notation.hpp>

#include "coach/words.hpp"

namespace oxo::cli {

std::string thoughts_text(const BrainBoard& board, std::span<const Estimate> estimates, int depth,
                          std::uint64_t nodes, bool is_yixin) {
  const Game& size = board.size();
  const auto line_of = [&](const Estimate& estimate) {
    std::string line;
    for (const Move move : estimate.line) {
      const Cell turned{size.rows() - 1 - move.row, size.columns() - 1 - move.column};
      line += " " + to_string(is_yixin ? turned : move);
    }
    return line;
  };
  std::string text;
  if (is_yixin) {
    text = "MESSAGE REALTIME REFRESH\n";
    for (const Estimate& estimate : estimates.subspan(1))
      text += fmt::format("MESSAGE REALTIME POS {}\n", board.text_of(estimate.move));
    const Estimate& best = estimates.front();
    text +=
        fmt::format("MESSAGE REALTIME BEST {}\nMESSAGE REALTIME VAL {}\nMESSAGE REALTIME PV{}\n",
                    board.text_of(best.move), std::lround(100 * best.score), line_of(best));
  }
  for (int rank = 1; const Estimate& estimate : estimates) {
    text += fmt::format("MESSAGE {}depth {}, value {}, nodes {}, line{}\n",
                        estimates.size() > 1 ? fmt::format("({}) ", rank++) : "", depth,
                        coach::percent_text(estimate.score), nodes, line_of(estimate));
  }
  text.pop_back();
  return text;
}

}  // namespace oxo::cli
