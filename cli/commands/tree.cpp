#include <algorithm>
#include <memory>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/display/coaching.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/options/options.hpp"
#include "service/tree.hpp"

namespace oxo::cli {
namespace {

struct TreeRequest {
  PositionOptions given;
  service::DrawTree figure;
  std::optional<std::string> svg;
};

std::string outline(const coach::DrawnNode& node, int level) {
  std::string value = node.value.empty() ? "?" : node.value;
  if (node.state == coach::NodeState::cut) value = "cut";
  std::string text =
      fmt::format("{:{}}{}{}  {}{}\n", "", 4 * level, node.move ? to_string(*node.move) + "  " : "",
                  to_string(node.position), value, node.is_best ? "  best" : "");
  for (const coach::DrawnNode& child : node.children) text += outline(child, level + 1);
  return text;
}

Status tree(const TreeRequest& request) {
  const auto figure = need(coach::figure_of(request.given.record().position(), request.figure));
  if (!request.svg) {
    print(fmt::format("{}\n{}", outline(figure.root, 0), paragraph(figure.caption)));
  } else if (request.svg == "-") {
    print(coach::to_svg(figure));
  } else {
    OutputFile(*request.svg).commit(coach::to_svg(figure));
  }
  return Status::done;
}

}  // namespace

Command tree_command() {
  const auto request = std::make_shared<TreeRequest>();
  Command command{"tree",
                  "Show minimax's tree, or save it as a picture or an exercise",
                  {"oxo tree ox./o.x/x.o", "oxo tree ox./o.x/x.o --alpha-beta --svg tree.svg",
                   "oxo tree ox./o.x/x.o --blank --svg exercise.svg"},
                  request->given.options(),
                  [request] { return tree(*request); }};
  command.add({text("--svg", "FILE", "Save a picture; - is standard output", request->svg)});
  command.add(request->figure.options());
  return command;
}

}  // namespace oxo::cli
