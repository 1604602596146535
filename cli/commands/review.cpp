#include "service/review.hpp"

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/options/query.hpp"
#include "coach/review_text.hpp"

namespace oxo::cli {

Command review_command() {
  const auto asked = std::make_shared<OperationQuery<service::Review>>();
  asked->query.takes_each_game = true;
  const auto as_text = [&query = asked->query](const coach::Review& review,
                                               const service::Context& context) {
    const coach::Match& match = context.match;
    if (!query.batch)
      return std::string(trimmed(review_report(match, review, match.plies()), "\n"));
    std::string line = coach::review_summary(match, review);
    for (const auto& mistake : all_mistakes(review)) line += ' ' + mistake_text(match, mistake);
    return line;
  };
  return {"review",
          "List every move of a game that gave up value, and say why",
          {"oxo review a1 a2 b2 c3 b1 c1 b3", "oxo review --game connect4 --json 4455667",
           "oxo review --file games.sgf --time 60"},
          asked->options(),
          [=] { return asked->query.run(asked->answering(as_text)); }};
}

}  // namespace oxo::cli
