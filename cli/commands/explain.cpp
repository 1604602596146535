#include "service/explain.hpp"

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/options/query.hpp"

namespace oxo::cli {

Command explain_command() {
  const auto asked = std::make_shared<OperationQuery<service::Explain>>();
  const auto as_text = [&query = asked->query](const coach::Explanation& found,
                                               const service::Context& context) {
    if (query.batch) return found.reason.text;
    return std::string(trimmed(reason_report(context.position(), found.reason), "\n"));
  };
  return {"explain",
          "Say why a move wins or loses, and draw it",
          {"oxo explain ox./o.x/x.o", "oxo explain --game connect4 --move 1 445"},
          asked->options(),
          [=] { return asked->query.run(asked->answering(as_text)); }};
}

}  // namespace oxo::cli
