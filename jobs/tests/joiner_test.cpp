#include "jobs/joiner.hpp"

#include <gmock/gmock.h>

#include "base/platform.hpp"
#include "jobs/worker.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

using ::testing::HasSubstr;

/// A long job for a proof, with its results in memory.
struct ProofRun {
  explicit ProofRun(const Position& root, int plies) : plan{root, Goal::proof, plies} {}

  Results results() const {
    Results read(plan);
    for (std::size_t i = 0; i < lines.size(); ++i) read.read(lines[i], std::to_string(i), {i, 0});
    return read;
  }

  /// In the first `hurried` rounds, workers give up at once.
  void work(int hurried = 0) {
    const Pages pages = *Pages::reserve(1 << 16);
    MemoryScratch scratch;
    const auto prover = ProofSearch::create(plan.root.game(), pages.bytes(), 1, scratch).value();
    const auto add = [&](std::string_view line) { lines.emplace_back(line); };
    for (std::vector<Job> open; !(open = next_round(plan, results())->jobs).empty(); --hurried) {
      for (const Job& job : open) {
        add(to_line(hurried > 0 ? JobResult{job, search::bounds_by_rules(job.position)}
                                : *work_on(*prover, *parse_job(to_line(job)), {}, add)));
      }
    }
  }

  Result<Theorem> joined() const {
    const Results read = results();
    const auto lines_from = [&](Bookmark start) {
      return [this, start]() mutable {
        return lines.at(start.file++).substr(std::exchange(start.offset, 0));
      };
    };
    MemoryScratch scratch;
    std::vector<std::byte> proof;
    const auto keep = [&](auto bytes) { proof.insert(proof.end(), bytes.begin(), bytes.end()); };
    return join_proofs(plan, read, *next_round(plan, read), lines_from, scratch, keep)
        .and_then([&] { return verify_proof(proof); });
  }

  Plan plan;
  std::vector<std::string> lines;
};

TEST(Joiner, ProvesWhatTheReferenceFinds) {
  Random random(9);
  std::array<int, 3> values{};
  for (int trial = 0; trial < 150; ++trial) {
    const Game game = testing::random_game(random, 16, false);
    ProofRun run(testing::random_position(random, game, 8), random.below(5));
    run.work(random.below(2));
    const auto theorem = run.joined();
    ASSERT_TRUE(theorem) << to_line(run.plan) << theorem.error().message;
    const int score = testing::Reference().score(run.plan.root);
    EXPECT_EQ(theorem->position, run.plan.root);
    EXPECT_EQ(theorem->value, search::evaluation_of({score, score}, run.plan.root).value);
    ++values[static_cast<int>(theorem->value)];
  }
  EXPECT_GT(std::ranges::min(values), 0);
}

TEST(Joiner, JoinsPartsThatAreSeenThroughEverySymmetry) {
  ProofRun run(testing::position_of("5,5,4"), 3);
  run.work();
  EXPECT_EQ(run.joined().value().value, Value::draw);
}

TEST(Joiner, NamesAResultThatItsProofDoesNotShow) {
  ProofRun run(testing::position_of("4,4,4"), 0);
  run.work();
  JobResult lie = parse_result(run.lines.back()).value();
  lie.bounds = {2, 16};
  run.lines.back() = to_line(lie);
  ASSERT_EQ(next_round(run.plan, run.results())->evaluation.value, Value::win);
  EXPECT_THAT(run.joined().error().message, HasSubstr("the result at 1 fails in the conclusion"));
}

TEST(Joiner, TakesNoResultWithoutAllOfItsProof) {
  ProofRun run(testing::position_of("8,7,5"), 0);
  run.work();
  ASSERT_GT(run.lines.size(), 2);
  const std::vector<std::string> whole = run.lines;
  for (std::size_t lost = 0; lost + 1 < whole.size(); ++lost) {
    run.lines = whole;
    run.lines[lost].resize(100);
    EXPECT_EQ(run.results().unproved.count, 1);
    EXPECT_EQ(run.results().count(), 0);
  }
  run.lines = whole;
  run.lines[0].insert(0, whole[1].substr(0, 100));  // The worker was started again.
  EXPECT_EQ(run.joined().value().value, Value::draw);
}

TEST(Pieces, AreStandardBase64) {
  int count = 3;
  std::string line;
  write_pieces(std::as_bytes(std::span("oxo\xff", 4)), count, [&](auto text) { line = text; });
  EXPECT_EQ(line, R"({"oxo_proof":1,"piece":3,"bytes":"b3hv/w=="})");
  EXPECT_EQ(Piece::parse(line)->bytes().back(), std::byte{0xff});
}

}  // namespace
}  // namespace oxo::jobs
