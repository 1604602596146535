#include <algorithm>
#include <array>
#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "coach/tree/figure.hpp"
#include "coach/tree/sheet_size.hpp"
#include "coach/tree/words.hpp"

namespace oxo::js {
namespace {

using coach::Tree;

struct Recording {
  Tree tree;
  std::int64_t plain_nodes;
  std::int64_t pruned_nodes;
};

// The page asks about one tree step after step, so the latest is kept.
Result<const Recording*> recording_of(const Position& position, coach::TreeOptions options) {
  static std::optional<Recording> kept;
  if (kept && kept->tree.position(Tree::root) == position && kept->tree.options() == options) {
    return &*kept;
  }
  kept.reset();
  return Tree::record(position, options).map([&](Tree tree) -> const Recording* {
    const bool pruned = options.alpha_beta;
    options.alpha_beta = !pruned;
    const std::int64_t these = std::ssize(tree.nodes());
    const std::int64_t others = Tree::count(position, options);
    return &kept.emplace(
        Recording{std::move(tree), pruned ? others : these, pruned ? these : others});
  });
}

Json node_json(const Tree& tree, const coach::DrawnNode& node, std::optional<int> step) {
  Json json{{"path", node.path},
            {"board", board_json(node.position)},
            {"state", coach::state_name(node.state)},
            {"best", node.is_best},
            {"foldable", node.is_foldable}};
  if (node.move) json["move"] = to_string(*node.move);
  if (!node.value.empty()) json["value"] = node.value;
  if (node.index && step) {
    json["below"] = tree.nodes()[*node.index].end - *node.index - 1;
    json["current"] = tree.steps()[*step].node == node.index;
    json["subject"] = tree.subject(*step) == node.index;
  }
  if (node.state == coach::NodeState::done && !node.value.empty()) {
    constexpr std::array certainties{"exact", "bound", "guess"};
    json["certainty"] = certainties[static_cast<int>(coach::certainty(tree, *node.index))];
    json["sign"] = std::clamp(tree.value(*node.index), -1, 1);
    json["cut_moves"] = tree.nodes()[*node.index].cut_moves;
  }
  if (node.is_unfolded) json["children"] = Json::array();
  for (const coach::DrawnNode& child : node.children) {
    json["children"].push_back(node_json(tree, child, step));
  }
  return json;
}

// The depth limit that was asked for, or the nearest that the position allows.
std::optional<int> depth_limit_for(const Position& position, const Json& asked) {
  if (asked.is_null()) return coach::usual_limit(position);
  return std::min(asked.get<int>(), coach::deepest_limit(position));
}

Json exercise_json(const coach::Exercise& exercise, const Json& question) {
  if (question.contains("svg")) return {{"svg", coach::to_svg(coach::figure_of(exercise))}};
  coach::Answers answers;
  for (const auto& [path, given] : question["answers"].items()) {
    answers[path] = given.is_number() ? std::optional(given.get<int>()) : std::nullopt;
  }
  const coach::Marking marking = exercise.mark(answers);
  Json json{{"root", node_json(exercise.tree(), exercise.sheet(), std::nullopt)},
            {"max", to_string(exercise.sheet().position.turn())},
            {"task", exercise.task()},
            {"summary", marking.summary},
            {"marks", Json::array()}};
  for (const auto& [path, fault] : marking.marks) {
    json["marks"].push_back({{"path", path}, {"fault", fault}});
  }
  for (const int value : exercise.choices()) {
    json["choices"].push_back({{"value", value}, {"text", coach::score_text(value)}});
  }
  return json;
}

Json step_json(const Tree& tree, int step) {
  const Tree::TraceEntry& now = tree.steps()[step];
  return {{"step", step},
          {"last_step", tree.last_step()},
          {"step_out", tree.nodes()[now.node].last_step},
          {"sentence", coach::step_text(tree, step)},
          {"alpha", coach::score_text(now.window.alpha)},
          {"beta", coach::score_text(now.window.beta)},
          {"alpha_words", coach::alpha_text(tree, step)},
          {"beta_words", coach::beta_text(tree, step)}};
}

}  // namespace

Result<Json> tree_view(const Position& position, const Json& question) {
  const coach::TreeOptions options{question["alpha_beta"], question["faster_wins"],
                                   depth_limit_for(position, question["depth"])};
  if (question["ask"] == "exercise") {
    const auto levels = question.contains("svg") ? coach::levels_on_paper(position, options)
                                                 : coach::levels_on_screen(position, options);
    if (!levels) {
      return fail(
          "this tree leaves too little to fill in; choose an example, another position, or a "
          "greater depth limit");
    }
    return coach::Exercise::create(position, options, levels)
        .map([&](const coach::Exercise& exercise) { return exercise_json(exercise, question); });
  }
  return recording_of(position, options).map([&](const Recording* recording) {
    const Tree& tree = recording->tree;
    const int step = std::clamp(question.value("step", tree.last_step()), 0, tree.last_step());
    coach::Sight sight{.step = step, .best_line = question["best_line"]};
    for (const auto& [path, is_open] : question["unfolded"].items()) sight.unfolded[path] = is_open;
    if (question.contains("svg")) {
      return Json{{"svg", coach::to_svg(coach::figure_of(tree, sight))}};
    }

    Json json = step_json(tree, step);
    json["root"] = node_json(tree, coach::drawing(tree, sight), step);
    json["max"] = to_string(position.turn());
    json["min"] = to_string(opponent(position.turn()));
    json["plain_nodes"] = recording->plain_nodes;
    json["pruned_nodes"] = recording->pruned_nodes;
    json["win_score"] = tree.win_score();
    json["depth"] = options.depth_limit ? Json(*options.depth_limit) : Json();
    json["deepest"] = coach::deepest_limit(position);
    json["fits_whole"] = coach::fits_whole(position);
    const auto on_paper = coach::levels_on_paper(position, options);
    json["has_worksheet"] = on_paper.has_value();
    json["exercise_fits_paper"] =
        on_paper && on_paper == coach::levels_on_screen(position, options);
    return json;
  });
}

}  // namespace oxo::js
