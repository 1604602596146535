#include <algorithm>
#include <array>
#include <oxo/notation.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "match/tree_words.hpp"

namespace oxo::js {
namespace {

using match::Tree;

struct Recording {
  Tree tree;
  std::int64_t plain_nodes;
  std::int64_t pruned_nodes;
};

// The page asks about one tree step after step, so the latest is kept.
Result<const Recording*> recording_of(const Position& position, match::TreeOptions options) {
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

// The nodes that are in sight at one step. A node's path is the moves that lead to it.
struct Drawing {
  const Tree& tree;
  int step;
  const Json& unfolded;  // By path, where the reader has chosen.
  bool is_small;
  bool best_line;  // Only the best line is unfolded.

  static Json outline(const Position& position, const std::string& path, const char* state) {
    return {{"path", path}, {"board", board_json(position)}, {"state", state}};
  }

  bool is_on_best_line(int index) const {
    for (; index != Tree::root; index = tree.nodes()[index].parent) {
      if (tree.best_child(tree.nodes()[index].parent) != index) return false;
    }
    return true;
  }

  bool is_unfolded(int index, const std::string& path) const {
    const bool is_over = step == tree.nodes()[Tree::root].last_step;
    if (best_line && is_over) return is_on_best_line(index);
    // A finished search shows its best line down to the leaf that its guess rests on.
    return unfolded.value(
        path, is_small || (is_over && tree.nodes()[index].has_estimate && is_on_best_line(index)));
  }

  Json result(int index) const {
    constexpr std::array certainties{"exact", "bound", "guess"};
    const Tree::Node& self = tree.nodes()[index];
    return {{"state", "done"},
            {"value", match::value_text(tree, index)},
            {"certainty", certainties[static_cast<int>(match::certainty(tree, index))]},
            {"sign", std::clamp(tree.value(index), -1, 1)},
            {"cut_moves", self.cut_moves}};
  }

  Json node(int index, const std::string& path) const {
    const Tree::Node& self = tree.nodes()[index];
    const bool done = self.last_step <= step;
    const bool open = self.first_step <= step && !done;
    Json json = outline(tree.position(index), path, open ? "open" : "waiting");
    json["below"] = self.end - index - 1;
    json["current"] = tree.steps()[step].node == index;
    json["subject"] = tree.subject(step) == index;
    if (done) json.update(result(index));
    // Until its first child has answered, a node has only an infinite stand-in for a value.
    if (open && self.end > index + 1 && step > tree.nodes()[index + 1].last_step) {
      json["value"] = match::score_text(tree.state_at(index, step).value);
    }
    // No fold may hide the board that the step is about.
    const bool stays_unfolded = open || index == Tree::root;
    json["foldable"] = !stays_unfolded && self.end > index + 1;
    if (stays_unfolded || is_unfolded(index, path)) json["children"] = children(index, path);
    return json;
  }

  Json children(int index, const std::string& path) const {
    const std::vector<int> visited = tree.children(index);
    const Position position = tree.position(index);
    const std::vector<Move> moves = visited.empty() ? std::vector<Move>{} : position.moves();
    const int last_step = tree.nodes()[index].last_step;

    Json list = Json::array();
    for (std::size_t branch = 0; branch < moves.size(); ++branch) {
      const std::string move = to_string(moves[branch]);
      const std::string below = std::string(path).append("/").append(move);
      // A cut is the step before the last.
      Json child = branch < visited.size() ? node(visited[branch], below)
                                           : outline(position.play(moves[branch]), below,
                                                     step >= last_step - 1 ? "cut" : "waiting");
      child["move"] = move;
      child["best"] =
          step >= last_step && branch < visited.size() && tree.best_child(index) == visited[branch];
      list.push_back(std::move(child));
    }
    return list;
  }
};

// The depth limit that was asked for, or the nearest that the position allows.
std::optional<int> depth_limit_for(const Position& position, const Json& asked) {
  if (asked.is_null() && match::fits_whole(position)) return std::nullopt;
  return std::min(asked.is_null() ? 2 : asked.get<int>(), match::deepest_limit(position));
}

Json step_json(const Tree& tree, int step) {
  const Tree::TraceEntry& now = tree.steps()[step];
  return {{"step", step},
          {"last_step", tree.steps().size() - 1},
          {"step_out", tree.nodes()[now.node].last_step},
          {"sentence", match::step_text(tree, step)},
          {"alpha", match::score_text(now.window.alpha)},
          {"beta", match::score_text(now.window.beta)},
          {"alpha_words", match::alpha_text(tree, step)},
          {"beta_words", match::beta_text(tree, step)}};
}

}  // namespace

Result<Json> tree_answer(const Position& position, const Json& question) {
  const match::TreeOptions options{question["alpha_beta"], question["faster_wins"],
                                   depth_limit_for(position, question["depth"])};
  return recording_of(position, options).map([&](const Recording* recording) {
    constexpr int unfolded_up_to = 45;
    const Tree& tree = recording->tree;
    const int last_step = static_cast<int>(tree.steps().size()) - 1;
    const int step = std::clamp(question.value("step", last_step), 0, last_step);
    const Drawing drawing{tree, step, question["unfolded"],
                          recording->plain_nodes <= unfolded_up_to, question["best_line"]};

    Json json = step_json(tree, step);
    json["root"] = drawing.node(Tree::root, "");
    json["max"] = to_string(position.turn());
    json["min"] = to_string(opponent(position.turn()));
    json["plain_nodes"] = recording->plain_nodes;
    json["pruned_nodes"] = recording->pruned_nodes;
    json["win_score"] = tree.win_score();
    json["depth"] = options.depth_limit ? Json(*options.depth_limit) : Json();
    json["deepest"] = match::deepest_limit(position);
    json["fits_whole"] = match::fits_whole(position);
    return json;
  });
}

}  // namespace oxo::js
