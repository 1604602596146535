// Other people's test sets, from the folder that OXO_DATA names.

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <oxo/solver.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

class PublicData : public ::testing::Test {
 protected:
  void SetUp() override {
    if (std::getenv("OXO_DATA") == nullptr) GTEST_SKIP() << "OXO_DATA is not set";
  }

  static std::ifstream open(const std::string& name) {
    return std::ifstream(std::getenv("OXO_DATA") + ("/" + name));
  }

  static void check_connect_four(const std::string& set, int lines) {
    Solver solver = Solver::create({.use_book = false}).value();
    std::ifstream file = open("connect4/Test_" + set);
    for (int line = 0; line < lines; ++line) {
      std::string moves;
      int score = 0;
      ASSERT_TRUE(file >> moves >> score);
      const Position position = position_of("connect4", moves);
      const auto [value, plies] = solver.solve(position);
      const int size = plies ? (position.empty_cells() + 2 - *plies) / 2 : 0;
      ASSERT_NE(value, Value::unknown);
      ASSERT_EQ(value == Value::win ? size : -size, score) << moves;
    }
  }
};

TEST_F(PublicData, UciFinalBoards) {
  std::ifstream file = open("tictactoe/tic-tac-toe.data");
  int boards = 0;
  for (std::string line; file >> line; ++boards) {
    const auto comma = line.rfind(',');
    const Position position = position_of("3,3,3", line.substr(0, comma));
    EXPECT_TRUE(position.is_over()) << line;
    EXPECT_EQ(position.winner() == Side::x, line.ends_with("positive")) << line;
  }
  EXPECT_EQ(boards, 958);
}

TEST_F(PublicData, PonsL3R1) { check_connect_four("L3_R1", 1000); }
TEST_F(PublicData, PonsL2R1) { check_connect_four("L2_R1", 1000); }
TEST_F(PublicData, PonsL2R2) { check_connect_four("L2_R2", 1000); }
TEST_F(PublicData, PonsL1R1) { check_connect_four("L1_R1", 1000); }
TEST_F(PublicData, StartOfPonsL1R2) { check_connect_four("L1_R2", 20); }
TEST_F(PublicData, StartOfPonsL1R3) { check_connect_four("L1_R3", 3); }

}  // namespace
}  // namespace oxo::testing
