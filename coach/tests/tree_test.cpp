#include "coach/tree/tree.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <oxo/notation.hpp>

#include "base/random.hpp"
#include "coach/timeline.hpp"
#include "coach/tree/words.hpp"
#include "coach/turns.hpp"

namespace oxo::coach {
namespace {

using ::testing::HasSubstr;

Position tree_root(std::string_view text, std::string_view game = "tictactoe") {
  return *parse_position(*parse_game(game), text);
}

std::vector<std::string> narration(const Tree& tree) {
  std::vector<std::string> sentences;
  sentences.reserve(tree.steps().size());
  for (int step = 0; step < std::ssize(tree.steps()); ++step) {
    sentences.push_back(step_text(tree, step));
  }
  return sentences;
}

TEST(Tree, CountsTheKnownNodesOfTicTacToe) {
  EXPECT_EQ(Tree::count(Position(), {}), 549'946);
  EXPECT_EQ(Tree::count(Position(), {.alpha_beta = true}), 18'297);
}

TEST(Tree, NarratesASearchWithACut) {
  const Tree tree = *Tree::record(tree_root("ox./o.x/x.o"), {true, true});
  const auto sentences = narration(tree);
  EXPECT_THAT(sentences,
              ::testing::IsSupersetOf(
                  {"MAX tries c3. Now MIN looks for the reply with the lowest value.",
                   "O has won, so this position scores −9: a win counts 10, less 1 for coming 1 "
                   "move after the first.",
                   "b1 comes back as +8, no better for MIN than the −9 that it has.",
                   "b1 comes back as ≤ +8, no better for MAX than the +8 that it has.",
                   "MIN can get +8 here, but MAX is already sure of +8 elsewhere and gains nothing "
                   "by allowing this position. Alpha-beta cuts the remaining move."}));
  EXPECT_EQ(sentences.back(), "The search is over: X plays b2, worth +8. With best play X wins.");
}

TEST(Tree, NeverCallsAnEstimateProved) {
  const Tree tree = *Tree::record(tree_root("start", "4,4,4"), {.depth_limit = 1});
  EXPECT_EQ(value_text(tree, Tree::root), "≈ +3");
  EXPECT_THAT(narration(tree), ::testing::Contains(HasSubstr("X has 10 open lines and O has 7")));
  EXPECT_THAT(narration(tree).back(), HasSubstr("a guess, not a proof"));
}

TEST(Tree, TellsABoundOnAGuessFromAProvedBound) {
  const Tree guessing = *Tree::record(tree_root("start", "4,4,4"), {true, false, 2});
  const int second = guessing.children(Tree::root)[1];
  EXPECT_THAT(value_text(guessing, second), ::testing::StartsWith("≤ ≈ "));
  EXPECT_EQ(certainty(guessing, second), Certainty::guess);
  EXPECT_THAT(narration(guessing), ::testing::Each(::testing::Not(HasSubstr("sure of"))));

  const Tree proving = *Tree::record(tree_root("ox./o.x/x.o"), {.alpha_beta = true});
  const auto moves = proving.children(Tree::root);
  EXPECT_EQ(certainty(proving, moves[1]), Certainty::exact);
  EXPECT_EQ(certainty(proving, moves[2]), Certainty::bound);
  EXPECT_EQ(proving.nodes()[moves[1]].cut_moves, 0);
  EXPECT_EQ(proving.nodes()[Tree::root].cut_moves, 1);
  EXPECT_EQ(alpha_text(proving, proving.nodes()[moves[2]].first_step),
            "MAX is sure of +10 or more");
  EXPECT_EQ(beta_text(proving, 0), "MIN is sure of nothing yet");
}

TEST(Tree, NamesNobodyToMoveInAFinishedGame) {
  EXPECT_THAT(narration(*Tree::record(tree_root("xxx/oo./..."), {})),
              ::testing::ElementsAre(HasSubstr("The game is over"), HasSubstr("X has won")));
}

TEST(Tree, RefusesWhatIsTooLarge) {
  const Position four = tree_root("start", "4,4,4");
  EXPECT_EQ(deepest_limit(four), 4);
  EXPECT_FALSE(Tree::record(four, {}));
  EXPECT_FALSE(Tree::record(four, {.depth_limit = 5}));
  EXPECT_FALSE(Tree::record(tree_root("start", "gomoku"), {.depth_limit = 1}));
}

// What a pruned search says of a node must be true of the value that the plain search finds.
void expect_true_bounds(const Tree& pruned, int node, const Tree& plain, int twin) {
  const std::string claim = value_text(pruned, node);
  const int truth = plain.value(twin);
  const int value = pruned.value(node);
  EXPECT_TRUE(claim.starts_with("≤")   ? truth <= value
              : claim.starts_with("≥") ? truth >= value
                                       : truth == value)
      << claim << " for " << to_string(plain.position(twin));
  EXPECT_EQ(pruned.position(node), plain.position(twin));
  const auto children = pruned.children(node);
  for (std::size_t branch = 0; branch < children.size(); ++branch) {
    expect_true_bounds(pruned, children[branch], plain, plain.children(twin)[branch]);
  }
}

TEST(Tree, ShowsOnlyTrueBoundsAfterCuts) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    Position position;
    for (int ply = 0; ply < 3; ++ply) position = position.play(random.pick(position.moves()));
    const bool faster = round % 2 == 0;
    expect_true_bounds(*Tree::record(position, {true, faster}), Tree::root,
                       *Tree::record(position, {false, faster}), Tree::root);
  }
}

TEST(Timeline, GoesOnPerfectlyAndFindsTheMistake) {
  auto searcher = *search::Searcher::create({.memory_bytes = 1 << 20});
  const Limits none;
  search::Budget budget(none);
  const auto moments = timeline(searcher, Match(*read_record("b2 b3")), budget);
  ASSERT_EQ(moments.size(), 7);
  for (std::size_t ply = 0; ply < moments.size(); ++ply) {
    EXPECT_EQ(moments[ply].changes_outcome(), ply == 1);
  }
  EXPECT_EQ(moments.back().played.evaluation, (Evaluation{Value::win, 1}));
}

TEST(Timeline, KeepsWantedMovesWhileTheyAreLegal) {
  auto searcher = *search::Searcher::create({.memory_bytes = 1 << 20});
  const Limits none;
  search::Budget budget(none);
  const Match centre(*read_record("b2"));
  // Any corner answers the centre, so perfect play can leave any one of them free.
  for (const Move corner : {Move{0, 0}, Move{2, 0}, Move{0, 2}, Move{2, 2}}) {
    const std::vector<std::optional<Move>> wanted{Move{1, 1}, corner};
    const auto moments = timeline(searcher, centre, budget, wanted);
    EXPECT_FALSE(moments[1].changes_outcome());
    EXPECT_EQ(moments[2].played.move, corner);
  }
}

TEST(Turns, UndoAndRedoTakeTheEnginesReplyAlong) {
  const auto only_o = [](Side side) { return side == Side::o; };
  Match match(*read_record("b2 a1 c3"));
  EXPECT_TRUE(undo_turn(match, only_o));
  EXPECT_EQ(match.plies(), 1);
  EXPECT_FALSE(undo_turn(match, only_o));
  redo_turn(match, only_o);
  EXPECT_EQ(match.plies(), 3);
}

}  // namespace
}  // namespace oxo::coach
