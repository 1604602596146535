#include <gmock/gmock.h>
#include <oxo.h>

#include <atomic>
#include <cmath>
#include <cstring>
#include <memory>
#include <random>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class CInterface : public ::testing::Test {
 protected:
  CInterface() {
    const oxo_options options{.memory_mib = 4};
    EXPECT_EQ(oxo_solver_new(&options, &solver), OXO_OK);
  }
  ~CInterface() override { oxo_solver_free(solver); }

  static oxo_position read(const char* game, const char* text = nullptr) {
    oxo_position position{};
    EXPECT_EQ(oxo_read(game, text, nullptr, 0, &position), OXO_OK) << oxo_error_message();
    return position;
  }

  oxo_solver solver = 0;
  oxo_evaluation evaluation{};
  oxo_choice choice{};
  oxo_description description{};
  oxo_analysis analysis{};
};

TEST_F(CInterface, AnswersAsTheCommandDoes) {
  oxo_position position = read(nullptr, "ox./o.x/x.o");
  ASSERT_EQ(oxo_analyze(solver, &position, 0, nullptr, &analysis), OXO_OK);
  EXPECT_THAT(
      (std::array{analysis.evaluation.value, analysis.evaluation.plies, analysis.move_count,
                  analysis.line_length, analysis.moves[1].cell, analysis.evaluations[1].value}),
      ElementsAre(OXO_WIN, 3, 3, 3, 2, OXO_LOSS));
  ASSERT_EQ(oxo_solve(solver, &position, 1, nullptr, &evaluation), OXO_OK);
  EXPECT_THAT((std::array{evaluation.value, evaluation.plies}), ElementsAre(OXO_WIN, -1));
  ASSERT_EQ(oxo_choose(solver, &position, "perfect", 0, nullptr, &choice), OXO_OK);
  EXPECT_STREQ(choice.move.name, "b2");

  for (int ply = 0; ply < 3; ++ply) ASSERT_EQ(oxo_play(&position, analysis.line[ply].name), OXO_OK);
  ASSERT_EQ(oxo_describe(&position, &description), OXO_OK);
  EXPECT_THAT((std::array{description.is_over, description.winner, description.move_count}),
              ElementsAre(1, OXO_X, 0));
}

TEST_F(CInterface, DescribesTheLargestBoard) {
  const oxo_position position = read("20,20,2000000000,gravity", "20");
  ASSERT_EQ(oxo_describe(&position, &description), OXO_OK);
  EXPECT_STREQ(description.game, "20,20,2000000000,gravity");
  EXPECT_THAT(description.board, ::testing::EndsWith("/...................x"));
}

TEST_F(CInterface, GivesEachRefusalItsCodeAndLeavesThePosition) {
  oxo_position position = read("connect4", "444444");
  const oxo_position before = position;
  EXPECT_EQ(oxo_play(&position, "4"), OXO_ILLEGAL_MOVE);
  EXPECT_THAT(oxo_error_message(), HasSubstr("column 4 is full"));
  EXPECT_EQ(oxo_read("chess", "", nullptr, 0, &position), OXO_BAD_NOTATION);
  EXPECT_EQ(oxo_read("connect4", "0302", nullptr, 0, &position), OXO_NEEDS_COLUMNS0);
  EXPECT_EQ(oxo_read("4,4,4", "x../.../...", nullptr, 0, &position), OXO_WRONG_SIZE);
  EXPECT_EQ(oxo_read(nullptr, "x../.../...", nullptr, OXO_X, &position), OXO_IMPOSSIBLE_POSITION);
  EXPECT_EQ(std::memcmp(&position, &before, sizeof position), 0);
  position = read(nullptr, "xxx/oo./...");
  EXPECT_EQ(oxo_choose(solver, &position, "easy", 0, nullptr, &choice), OXO_GAME_OVER);
  const oxo_options greedy{.memory_mib = INT32_MAX};
  EXPECT_EQ(oxo_solver_new(&greedy, &solver), OXO_OUT_OF_MEMORY);
}

TEST_F(CInterface, SurvivesBadArguments) {
  oxo_position position = read(nullptr);
  oxo_solver freed = 0;
  ASSERT_EQ(oxo_solver_new(nullptr, &freed), OXO_OK);
  ASSERT_EQ(oxo_solver_free(freed), OXO_OK);
  const oxo_limits no_number{.seconds = NAN};
  const oxo_options negative{.memory_mib = -1};
  const oxo_options crowded{.threads = 1000};
  std::int8_t value = 0;
  for (int call = 0;
       const oxo_status status : {
           oxo_read(nullptr, nullptr, nullptr, 0, nullptr),
           oxo_read(nullptr, nullptr, "yx", 0, &position),
           oxo_read(nullptr, nullptr, nullptr, 3, &position),
           oxo_play(nullptr, "b2"),
           oxo_play(&position, nullptr),
           oxo_describe(nullptr, &description),
           oxo_describe(&position, nullptr),
           oxo_solver_new(nullptr, nullptr),
           oxo_solver_new(&negative, &freed),
           oxo_solver_new(&crowded, &freed),
           oxo_solver_free(freed),
           oxo_clear(0),
           oxo_cancel(UINT64_MAX),
           oxo_solve(freed, &position, 0, nullptr, &evaluation),
           oxo_solve(solver, nullptr, 0, nullptr, &evaluation),
           oxo_solve(solver, &position, 0, &no_number, &evaluation),
           oxo_solve(solver, &position, 0, nullptr, nullptr),
           oxo_analyze(solver, &position, 0, nullptr, nullptr),
           oxo_choose(solver, &position, nullptr, 0, nullptr, &choice),
           oxo_choose(solver, &position, "expert", 0, nullptr, &choice),
           oxo_choose(solver, &position, "easy", 0, nullptr, nullptr),
           oxo_label(nullptr, position.cells, 1, nullptr, nullptr, &value, nullptr),
           oxo_label("3,3,3", nullptr, 1, nullptr, nullptr, &value, nullptr),
           oxo_label("3,3,3", position.cells, SIZE_MAX, nullptr, nullptr, &value, nullptr),
       }) {
    EXPECT_EQ(status, OXO_INVALID_ARGUMENT) << "call " << call;
    ++call;
  }
}

TEST_F(CInterface, SurvivesAnyBytesAsAPosition) {
  std::mt19937 random(1);
  const oxo_limits limits{.nodes = 100};
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 300; ++round) {
    oxo_position position = read(round % 2 == 0 ? "4,4,3" : "connect4", "1 2 3");
    reinterpret_cast<unsigned char*>(&position)[random() % 48] =
        random() % 2 == 0 ? random() % 3 : random();
    ++outcomes[int{oxo_analyze(solver, &position, 0, &limits, &analysis) == OXO_OK}];
  }
  EXPECT_THAT(outcomes, ::testing::Each(::testing::Gt(30)));
}

TEST_F(CInterface, StopsFromItsCallbackWhichCannotReenter) {
  const oxo_position position = read("gomoku");
  const auto stop = [](const oxo_progress* progress) -> std::int32_t {
    return oxo_clear(*static_cast<oxo_solver*>(progress->user)) == OXO_INVALID_ARGUMENT;
  };
  const oxo_limits limits{.should_stop = stop, .user = &solver};
  ASSERT_EQ(oxo_solve(solver, &position, 0, &limits, &evaluation), OXO_OK);
  EXPECT_EQ(evaluation.value, OXO_UNKNOWN);
}

TEST_F(CInterface, IsCancelledOrFreedFromAnotherThread) {
  const oxo_position position = read("gomoku");
  for (const auto stop : {oxo_cancel, oxo_solver_free}) {
    std::atomic<bool> is_searching = false;
    const auto tell = [](const oxo_progress* progress) -> std::int32_t {
      *static_cast<std::atomic<bool>*>(progress->user) = true;
      return 0;
    };
    std::thread other([&] {
      while (!is_searching) std::this_thread::yield();
      stop(solver);
    });
    const oxo_limits limits{.should_stop = tell, .user = &is_searching};
    EXPECT_EQ(oxo_solve(solver, &position, 0, &limits, &evaluation), OXO_OK);
    EXPECT_EQ(evaluation.value, OXO_UNKNOWN);
    other.join();
  }
}

// An endless search on another thread, which only freeing the solver ends.
class Busy {
 public:
  explicit Busy(oxo_solver solver) : solver_(solver) {
    while (!is_searching_) std::this_thread::yield();
  }
  ~Busy() {
    oxo_solver_free(solver_);
    thread_.join();
  }

 private:
  oxo_solver solver_;
  std::atomic<bool> is_searching_ = false;
  std::thread thread_{[this] {
    const auto tell = [](const oxo_progress* progress) -> std::int32_t {
      *static_cast<std::atomic<bool>*>(progress->user) = true;
      return 0;
    };
    const oxo_position position{.columns = 15, .rows = 15, .k = 5};
    const oxo_limits limits{.should_stop = tell, .user = &is_searching_};
    oxo_evaluation evaluation{};
    oxo_solve(solver_, &position, 0, &limits, &evaluation);
  }};
};

TEST_F(CInterface, FailsTheCallsThatWaitForAFreedSolver) {
  const oxo_position position = read("gomoku");
  std::atomic<bool> is_waiting = false;
  const auto tell = [](const oxo_progress* progress) -> std::int32_t {
    *static_cast<std::atomic<bool>*>(progress->user) = true;
    return 0;
  };
  const oxo_limits limits{.should_stop = tell, .user = &is_waiting};
  auto busy = std::make_unique<Busy>(solver);
  std::thread waiter(
      [&] { EXPECT_NE(oxo_solve(solver, &position, 0, &limits, &evaluation), OXO_OK); });
  while (!is_waiting) std::this_thread::yield();
  busy.reset();
  waiter.join();
}

#ifndef _WIN32
TEST_F(CInterface, WorksInAChildThatWasForkedDuringASearch) {
  const oxo_position position = read(nullptr, "b2 b3");
  const Busy busy(solver);
  const pid_t child = fork();
  if (child == 0) {
    _exit(oxo_solve(solver, &position, 0, nullptr, &evaluation) == OXO_OK ? evaluation.plies : 0);
  }
  int status = 0;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(WEXITSTATUS(status), 5);
}
#endif

TEST_F(CInterface, HasTheCommandsTimeLimitByDefault) {
  const oxo_position position = read("gomoku", "h8 i9 k12");
  ASSERT_EQ(oxo_choose(solver, &position, "perfect", 0, nullptr, &choice), OXO_OK);
  EXPECT_EQ(choice.proved, 0);
}

TEST_F(CInterface, GivesWinningCellsAndCanonicalForms) {
  const oxo_position won = read(nullptr, "xxx/oo./...");
  std::array<oxo_move, OXO_MAX_CELLS> cells{};
  std::int32_t count = 0;
  ASSERT_EQ(oxo_winning_cells(&won, cells.data(), &count), OXO_OK);
  EXPECT_THAT((std::array{count, cells[0].cell + cells[1].cell + cells[2].cell}),
              ElementsAre(3, 3));

  oxo_position left = read("connect4", "12");
  oxo_position right = read("connect4", "76");
  ASSERT_EQ(oxo_canonical(&left), OXO_OK);
  ASSERT_EQ(oxo_canonical(&right), OXO_OK);
  EXPECT_EQ(std::memcmp(&left, &right, sizeof left), 0);
}

TEST_F(CInterface, ChoosesForEachBoardWithItsTurn) {
  const std::array<std::int8_t, 27> cells{1, 1, 0, 2, 2, 0, 0, 0, 0, 1, 1, 0, 2, 2,
                                          0, 0, 0, 0, 1, 1, 1, 2, 2, 0, 0, 0, 0};
  const std::array<std::int8_t, 3> turns{OXO_X, OXO_O, 0};
  const oxo_boards boards{"3,3,3", cells.data(), turns.data(), 3};
  const oxo_options options{.memory_mib = 2};
  std::array<std::int16_t, 3> moves{};
  ASSERT_EQ(oxo_choose_boards(&boards, "perfect", 0, &options, nullptr, moves.data()), OXO_OK);
  EXPECT_THAT(moves, ElementsAre(2, 5, -1));
}

TEST_F(CInterface, LabelsEveryMove) {
  const oxo_position position = read(nullptr, "ox./o.x/x.o");
  std::array<std::int8_t, 9> values{};
  std::array<std::int16_t, 9> plies{};
  const oxo_options options{.memory_mib = 2, .threads = OXO_EVERY_CORE};
  ASSERT_EQ(oxo_label("3,3,3", position.cells, 1, &options, nullptr, values.data(), plies.data()),
            OXO_OK);
  constexpr int no = OXO_ILLEGAL;
  EXPECT_THAT(values, ElementsAre(no, no, -1, no, 1, no, no, -1, no));
  EXPECT_THAT(plies, ElementsAre(0, 0, 2, 0, 3, 0, 0, 2, 0));
}

TEST_F(CInterface, FollowsFramesAndRefusesBadOnes) {
  oxo_follower follower = 0;
  EXPECT_NE(oxo_follower_new(R"({"level": 3})", &follower), OXO_OK);
  EXPECT_NE(oxo_follower_new(nullptr, nullptr), OXO_OK);
  ASSERT_EQ(oxo_follower_new(R"({"game": "connect4"})", &follower), OXO_OK);
  const std::vector<std::uint8_t> black(60 * 50 * 3);
  const char* json = nullptr;
  ASSERT_EQ(oxo_follow(follower, black.data(), black.size(), 60, 50, &json), OXO_OK);
  EXPECT_THAT(json, HasSubstr(R"("found":false)"));
  for (const auto& [width, height] :
       {std::pair{61, 50}, {-60, -50}, {0, 0}, {INT32_MAX, INT32_MAX}})
    EXPECT_NE(oxo_follow(follower, black.data(), black.size(), width, height, &json), OXO_OK);
  EXPECT_EQ(oxo_follower_free(follower), OXO_OK);
  EXPECT_NE(oxo_follow(follower, black.data(), black.size(), 60, 50, &json), OXO_OK);
  EXPECT_NE(oxo_follower_free(follower), OXO_OK);
}

TEST_F(CInterface, CoachesInTheCommandsJson) {
  const oxo_position position = read("connect4", "4455");
  const char* text = nullptr;
  ASSERT_EQ(oxo_explain(solver, &position, nullptr, nullptr, &text), OXO_OK);
  EXPECT_THAT(text, HasSubstr(R"("kind":"fork")"));
  ASSERT_EQ(oxo_review(solver, nullptr, "a1 a2 b2", nullptr, 0, nullptr, &text), OXO_OK);
  EXPECT_THAT(text, HasSubstr(R"("better":["b2"])"));
  ASSERT_EQ(oxo_puzzle(solver, "connect4", 3, 7, nullptr, &text), OXO_OK);
  EXPECT_THAT(text, HasSubstr(R"("solution":"d5")"));
  ASSERT_EQ(oxo_tree_svg(&position, nullptr, &text), OXO_OK);
  EXPECT_THAT(text, HasSubstr("<svg"));

  EXPECT_NE(oxo_explain(solver, &position, "z9", nullptr, &text), OXO_OK);
  EXPECT_NE(oxo_puzzle(solver, nullptr, 13, 0, nullptr, &text), OXO_OK);
  EXPECT_NE(oxo_tree_svg(&position, nullptr, nullptr), OXO_OK);
}

}  // namespace
