#include "coach/tree/exercise.hpp"

#include <gtest/gtest.h>

#include "coach/tree/sheet_size.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

// What a student would copy from the finished search.
void copy_answers(const Tree& tree, const DrawnNode& node, Answers& answers) {
  answers[node.path] =
      node.state == NodeState::cut ? std::nullopt : std::optional(tree.value(*node.index));
  for (const DrawnNode& child : node.children) copy_answers(tree, child, answers);
}

TEST(Exercise, AcceptsTheSearchsOwnAnswersAndFindsAnyOneThatIsChanged) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    const Position position = testing::random_position(random, {}, 3 + trial % 2);
    const TreeOptions options{trial % 4 < 3, trial % 3 == 0};
    const Tree tree = Tree::record(position, options).value();
    const Exercise exercise = Exercise::create(position, options, 9).value();
    Answers right;
    copy_answers(tree, drawing(tree, {tree.last_step(), 9}), right);
    ASSERT_EQ(exercise.mark(right).summary, "Everything is right.") << testing::described(position);

    for (const auto& [path, answer] : right) {
      Answers changed = right;
      changed[path] = answer && random.chance(50) ? std::nullopt : std::optional(99);
      std::vector<std::string> faulted;
      for (const Mark& mark : exercise.mark(changed).marks) {
        if (!mark.fault.empty()) faulted.push_back(mark.path);
      }
      EXPECT_EQ(faulted, std::vector{path});
    }
  }
}

TEST(Exercise, CountsWhatIsLeft) {
  const auto exercise = Exercise::create(testing::position_of("3,3,3", "ox./o.x/x.o"), {});
  EXPECT_EQ(exercise->mark({{"", 10}, {"/c3", 10}}).summary,
            "1 right, 1 wrong, and 12 to fill in.");
}

TEST(Exercise, GivesNoCutAwayBeforeItIsAnswered) {
  const auto exercise = Exercise::create(Position(Game{}), {.alpha_beta = true});
  EXPECT_TRUE(exercise->mark({}).marks.empty());
  EXPECT_EQ(exercise->mark({}).summary, "Nothing is filled in yet.");
  EXPECT_EQ(exercise->mark({{"/a3", 0}}).summary, "1 right, 0 wrong, and more to fill in.");
}

TEST(Exercise, HasOnlyTheLevelsThatFitAndLeaveEnoughToFillIn) {
  EXPECT_EQ(levels_on_paper(testing::position_of("3,3,3", "ox./o.x/x.o"), {}), 3);
  EXPECT_EQ(levels_on_paper(testing::position_of("3,3,3", "b2 a1 c3 a3"), {}), 2);
  EXPECT_EQ(levels_on_paper(Position(Game{}), {}), std::nullopt);
  EXPECT_EQ(levels_on_screen(Position(Game{}), {}), 2);
  EXPECT_EQ(levels_on_screen(Position(Game{}), {.depth_limit = 1}), std::nullopt);
  EXPECT_EQ(levels_on_screen(testing::position_of("3,3,3", "a1 a2 b1 b2 c1"), {}), std::nullopt);
}

}  // namespace
}  // namespace oxo::coach
