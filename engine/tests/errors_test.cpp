#include <gmock/gmock.h>

#include <oxo/count.hpp>
#include <oxo/solver.hpp>

#include "testkit/reference/reference.hpp"

namespace oxo::testing {
namespace {

template <class T>
void expect_error(const Result<T>& result, ErrorCode code) {
  ASSERT_FALSE(result);
  EXPECT_EQ(result.error().code, code) << result.error().message;
  EXPECT_THAT(
      result.error().message,
      ::testing::Not(::testing::AnyOf(::testing::HasSubstr("--"), ::testing::HasSubstr("`oxo"))));
}

TEST(Errors, HaveACodeAndNameNoFlag) {
  using enum ErrorCode;
  Solver solver = Solver::create({.memory_bytes = 1 << 20}).value();
  expect_error(Game::create(21, 3, 3), invalid_argument);
  expect_error(Solver::create({.threads = -1}), invalid_argument);
  expect_error(parse_level("grandmaster"), invalid_argument);
  expect_error(parse_game("chess"), bad_notation);
  expect_error(parse_position({}, "b2 z9"), bad_notation);
  expect_error(parse_position({}, "xo../..../...."), wrong_size);
  expect_error(Position::from_board({}, {}), wrong_size);
  expect_error(parse_position({}, "b2 b2"), illegal_move);
  expect_error(parse_position({}, "xx./.../..."), impossible_position);
  expect_error(solver.move(position_of("3,3,3", "xxx/oo./..."), Level::easy), game_over);
  expect_error(solver.prove(position_of("connect4")), unsupported_game);
  expect_error(solver.prove(position_of("5,5,3,exact")), unsupported_game);
  expect_error(Solver::create({.memory_bytes = std::size_t{1} << 50}), out_of_memory);
  expect_error(count_positions(*parse_game("5,5,4"), 25, 1 << 16), memory_limit);
  expect_error(solver.load_book({}), bad_book);
  expect_error(verify_proof({}), truncated_proof);
  expect_error(verify_proof(std::vector<std::byte>(99)), bad_proof);

  auto proof = solver.prove(Position())->bytes;
  const std::atomic<bool> cancel = true;
  expect_error(verify_proof(proof, &cancel), cancelled);
  proof[13] = static_cast<std::byte>(Value::win);
  expect_error(verify_proof(proof), false_proof);
  proof[8] = std::byte{99};
  expect_error(verify_proof(proof), newer_format);
}

}  // namespace
}  // namespace oxo::testing
