#include <gmock/gmock.h>

#include <oxo/proof.hpp>
#include <vector>

#include "engine/prover/prover.hpp"
#include "engine/prover/tests/harness.hpp"
#include "engine/verify/reader.hpp"

namespace oxo::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using File = std::vector<std::byte>;

constexpr std::size_t version_offset = 8;
constexpr std::size_t value_offset = 13;
constexpr unsigned premise_kind = 1;
constexpr unsigned fork_kind = 2;
constexpr unsigned reply_kind = 4;
constexpr unsigned rings_kind = 5;

File proof_of(const Position& position) {
  Workspace space(1 << 16);
  return prover::prove(position, space.resources(), space.budget)->bytes;
}

struct AnswerPlace {
  std::size_t step;
  unsigned kind;
  std::size_t begin;
  std::size_t end;

  std::string name() const { return fmt::format("step {},", step); }
};

/// Where the answers are, by the format in docs/proofs.md.
std::vector<AnswerPlace> answers_in(const File& file, Game game) {
  verify::Reader reader(source_of(file));
  while (reader.offset() <= value_offset) reader.byte();
  const auto next = [&] { return reader.number(UINT64_MAX, ""); };
  const auto skip_board = [&] { return reader.cells(game) | reader.cells(game); };
  skip_board();
  std::vector<AnswerPlace> answers;
  for (std::size_t step = 0, steps = next(); step < steps; ++step) {
    next();
    skip_board();
    while (const unsigned kind = reader.byte()) {
      const std::size_t begin = reader.offset() - 1;
      if (kind >= reply_kind) next();
      const std::uint64_t pairs = next();
      for (std::uint64_t i = 0; kind > fork_kind && i < 2 * pairs; ++i) next();
      for (std::uint64_t rings = kind == rings_kind ? next() : 0; rings > 0; --rings) {
        for (std::uint64_t cells = next(); cells > 0; --cells) next();
      }
      answers.push_back({step, kind, begin, reader.offset()});
    }
  }
  return answers;
}

std::string rejection_of(const File& file) {
  const auto theorem = verify_proof(file);
  if (theorem) return "accepted";
  return (theorem.error().code == ErrorCode::false_proof ? "false: " : "malformed: ") +
         theorem.error().message;
}

File without(File file, std::size_t begin, std::size_t end) {
  file.erase(file.begin() + std::ptrdiff_t(begin), file.begin() + std::ptrdiff_t(end));
  return file;
}

class Mutation : public ::testing::Test {
 protected:
  const Position draw = position_of("5,4,4");
  const Position win = position_of("6,5,4");
};

TEST_F(Mutation, AMissingReplyIsRejected) {
  for (const Position& position : {draw, win}) {
    const File file = proof_of(position);
    const std::vector<AnswerPlace> answers = answers_in(file, position.game());
    int tried = 0;
    for (const AnswerPlace& answer : answers) {
      // In a draw an earlier answer can be made idle by a later one, but never the last.
      const bool last = file[answer.end] == std::byte{0};
      if (answer.kind == fork_kind || (position == draw && !last)) continue;
      ++tried;
      EXPECT_THAT(rejection_of(without(file, answer.begin, answer.end)),
                  AllOf(HasSubstr("false: " + answer.name()), HasSubstr("has no reply")));
    }
    EXPECT_GT(tried, 3);
  }
}

TEST_F(Mutation, AnOverlappingPairIsRejected) {
  const File file = proof_of(draw);
  int tried = 0;
  for (const AnswerPlace& answer : answers_in(file, draw.game())) {
    if (answer.kind != reply_kind || file[answer.begin + 2] < std::byte{2}) continue;
    File changed = file;
    changed[answer.end - 1] = changed[answer.end - 3];
    ++tried;
    EXPECT_THAT(rejection_of(changed),
                AllOf(HasSubstr("false: " + answer.name()), HasSubstr("which is taken")));
  }
  EXPECT_GT(tried, 3);
}

TEST_F(Mutation, ACycleIsRejected) {
  const File file = proof_of(win);
  int tried = 0;
  for (const AnswerPlace& answer : answers_in(file, win.game())) {
    if (answer.kind != premise_kind) continue;
    File changed = without(file, answer.begin + 2, answer.end);
    changed[answer.begin + 1] = std::byte{0};
    ++tried;
    EXPECT_THAT(rejection_of(changed),
                AllOf(HasSubstr("false: " + answer.name()), HasSubstr("cycle")));
  }
  EXPECT_GT(tried, 0);
}

TEST_F(Mutation, AChangedClaimIsRejected) {
  for (const Position& position :
       {draw, win, position_of("3,3,3", "ox./.o./..."), position_of("3,3,3", "xxx/oo./...")}) {
    const File file = proof_of(position);
    for (const Value value : {Value::loss, Value::draw, Value::win}) {
      File changed = file;
      changed[value_offset] = static_cast<std::byte>(value);
      EXPECT_THAT(rejection_of(changed),
                  HasSubstr(changed == file ? "accepted" : ": the conclusion"));
    }
  }
}

TEST_F(Mutation, EitherHalfOfADrawIsNoProofOfAWinOrALoss) {
  const File file = proof_of(position_of("3,3,3", "xox/.o./ox."));
  for (const auto& [value, dropped] :
       {std::pair{Value::win, file.size() - 2}, {Value::loss, file.size() - 1}}) {
    File changed = without(file, dropped, dropped + 1);
    changed[value_offset] = static_cast<std::byte>(value);
    EXPECT_THAT(rejection_of(changed), HasSubstr("does not show the claimed value"));
  }
}

TEST_F(Mutation, EachHalfOfADrawShowsItsOwnBoundInVersionTwo) {
  const File file = proof_of(position_of("3,3,3", "xox/.o./ox."));
  for (const int bound : {3, 4}) {
    const std::size_t other_half = file.size() + 2 - bound;
    File half = without(file, other_half, other_half + 1);
    half[value_offset] = static_cast<std::byte>(bound);
    const Theorem theorem = verify_proof(half).value();
    EXPECT_EQ(theorem.value, Value::unknown);
    EXPECT_EQ(bound == 3 ? theorem.range.most : theorem.range.least, Value::draw);

    half[value_offset] = static_cast<std::byte>(7 - bound);
    EXPECT_THAT(rejection_of(half), HasSubstr("does not show the claimed value"));
    half[version_offset] = std::byte{1};
    EXPECT_THAT(rejection_of(half), HasSubstr("the value is out of range"));
  }
}

TEST_F(Mutation, AHeaderWithAnImpossibleStoneIsRejected) {
  File file = proof_of(position_of("3,3,3", "a1"));  // Two bytes of X's stones, and two of O's.
  file[value_offset + 3] = std::byte{1};
  EXPECT_THAT(rejection_of(file), AllOf(HasSubstr("the header"), HasSubstr("two stones")));
  file[value_offset + 2] = std::byte{2};
  EXPECT_THAT(rejection_of(file), HasSubstr("off the board"));
}

TEST_F(Mutation, ATruncatedOrExtendedFileIsRejected) {
  File file = proof_of(draw);
  for (std::size_t size = 0; size < file.size(); ++size) {
    EXPECT_THAT(rejection_of(without(file, size, file.size())),
                AllOf(HasSubstr("malformed"), HasSubstr(fmt::format("at byte {}:", size))));
  }
  file.push_back({});
  EXPECT_THAT(rejection_of(file), HasSubstr("goes on after the end"));
}

TEST_F(Mutation, AnotherVersionIsNamed) {
  File file = proof_of(win);
  file[version_offset] = std::byte{3};
  EXPECT_THAT(rejection_of(file), HasSubstr("versions 1 to 2 of the format, not 3"));
}

TEST_F(Mutation, VersionOneHasNoRings) {
  File file = proof_of(position_of("5,5,4"));
  file[version_offset] = std::byte{1};
  EXPECT_THAT(rejection_of(file), HasSubstr("the kind of answer is out of range"));
}

TEST_F(Mutation, WhateverSurvivesAFlippedBitIsStillTrue) {
  int other_theorems = 0;
  for_small_positions(11, 150, [&](const Position& position, int) {
    File file = proof_of(position);
    Reference reference;
    for (std::size_t bit = value_offset * 8; bit < std::min<std::size_t>(file.size(), 40) * 8;
         ++bit) {
      file[bit / 8] ^= std::byte{1} << (bit % 8);
      if (const auto theorem = verify_proof(file)) {
        other_theorems += theorem->position != position;
        const Value value = value_of(reference.score(theorem->position));
        ASSERT_TRUE(theorem->range.least <= value && value <= theorem->range.most)
            << described(position) << ", bit " << bit;
      }
      file[bit / 8] ^= std::byte{1} << (bit % 8);
    }
  });
  EXPECT_GT(other_theorems, 0);
}

}  // namespace
}  // namespace oxo::testing
