#include "service/move.hpp"

#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/options/query.hpp"

namespace oxo::cli {

Command move_command() {
  const auto asked = std::make_shared<OperationQuery<service::ChooseMove>>();
  return {"move",
          "Print the one move to play",
          {"oxo move .x./.o./oxx", "oxo move --game connect4 --level hard --seed 7 4453",
           "oxo move --game gomoku --time 0.2 --json h8 i9"},
          asked->options(),
          [asked] {
            asked->query.counts_lines = asked->request.vary;
            return asked->query.run(asked->answering(
                [](Choice choice, const service::Context&) { return to_string(choice.move); }));
          }};
}

}  // namespace oxo::cli
