#include <gmock/gmock.h>

#include <oxo/proof.hpp>

#include "base/checksum.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "jobs/ledger_top.hpp"
#include "jobs/worker.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::jobs {
namespace {

using ::testing::HasSubstr;
using Bytes = std::vector<std::byte>;

/// Writes the proof of another position than the one that it is asked about.
class ConfusedSearch final : public ProofSearch {
 public:
  ConfusedSearch(ProofSearch& honest, const Position& other) : honest_(honest), other_(other) {}

  Result<Value> prove(const Position&, search::Budget& budget, const ByteSink& sink) override {
    return honest_.prove(other_, budget, sink);
  }
  Result<std::optional<ProofPart>> prove_part(const Position&, int score, PartForm form,
                                              search::Budget& budget,
                                              const ByteSink& sink) override {
    return honest_.prove_part(other_, score, form, budget, sink);
  }

 private:
  ProofSearch& honest_;
  Position other_;
};

/// Reads every byte back with one bit changed, from the `first` on.
class FaultyScratch final : public Scratch {
 public:
  explicit FaultyScratch(std::size_t first) : first_(first) {}

  bool write(std::uint64_t offset, std::span<const std::byte> bytes) override {
    return memory_.write(offset, bytes);
  }
  bool read(std::uint64_t offset, std::span<std::byte> bytes) override {
    memory_.read(offset, bytes);
    for (std::size_t i = first_; i < bytes.size(); ++i) bytes[i] ^= std::byte{1};
    return true;
  }

 private:
  std::size_t first_;
  MemoryScratch memory_;
};

struct Worker {
  Game game;
  Pages pages = *Pages::reserve(1 << 16);
  MemoryScratch steps{SIZE_MAX};
  std::unique_ptr<ProofSearch> search = ProofSearch::create(game, pages.bytes(), 1, steps).value();
  MemoryScratch claims{SIZE_MAX};
  Bytes proof;

  Result<JobResult> answer(const Job& job, ProofSearch& prover, Scratch&& room) {
    const auto copy = [&](auto bytes) { proof.insert(proof.end(), bytes.begin(), bytes.end()); };
    return prove_and_check(prover, 1, job, {}, {room, claims}, copy);
  }
  JobResult answer(const Job& job) { return answer(job, *search, MemoryScratch()).value(); }
};

/// Only the ledger's text passes from round to round. In the first `hurried`, workers give up.
std::string concluded(const Plan& plan, int hurried = 0) {
  for (std::string text = to_text({plan.root});; --hurried) {
    Results results(plan);
    results.restore(parse_ledger(text).value(), "ledger");
    const Round round = next_round(plan, results).value();
    if (round.jobs.empty()) return to_text(ledger_of(results, round).value());
    for (const Job& job : round.jobs) {
      results.read(to_line(hurried > 0 ? JobResult{job, search::bounds_by_rules(job.position)}
                                       : Worker{plan.root.game()}.answer(*parse_job(to_line(job)))),
                   "here");
    }
    text = to_text(results.ledger());
  }
}

std::string verdict_on(std::string_view text) {
  const auto range = parse_ledger(text).and_then(check_top);
  return range ? to_string(range->value()) : range.error().message;
}

TEST(Ledger, ShowsWhatTheReferenceFinds) {
  Random random(10);
  std::array<int, 3> values{};
  for (int trial = 0; trial < 150; ++trial) {
    const Game game = testing::random_game(random, 16, false);
    const Plan plan{testing::random_position(random, game, 8), Goal::ledger, random.below(5)};
    const int score = testing::Reference().score(plan.root);
    const Value value = search::evaluation_of({score, score}, plan.root).value;
    EXPECT_EQ(verdict_on(concluded(plan, random.below(2))), to_string(value)) << to_line(plan);
    ++values[static_cast<int>(value)];
  }
  EXPECT_GT(std::ranges::min(values), 0);
}

TEST(Ledger, ShowsNoValueWithoutAnyOneOfItsLines) {
  const std::string text = concluded({testing::position_of("4,4,4"), Goal::ledger, 3});
  ASSERT_EQ(verdict_on(text), "draw");
  const std::vector<std::string_view> lines = words(text, "\n");
  ASSERT_GT(lines.size(), 20);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    EXPECT_THAT(verdict_on(replaced(text, "\n" + std::string(line) + "\n", "\n")),
                HasSubstr(line == lines.back() ? "unknown" : "does not follow"));
  }
}

TEST(Ledger, ReadsTheSameWithOtherLineEndingsAndAByteOrderMark) {
  const std::string text = concluded({Position(), Goal::ledger, 2});
  EXPECT_EQ(to_text(parse_ledger("\xef\xbb\xbf" + replaced(text, "\n", "\r\n")).value()), text);
}

TEST(Ledger, NamesADamagedLine) {
  const std::string heading = to_text({Position()});
  for (const char* line : {"a1 b2", "a1 b2 draw", "a1 a1 win", "a1 d4 win", "a1,a2,a3 b1,b2 win",
                           "a1 b2 win?", "a1 b2 win 1 1", "a1 b2 win? -1 1", "<<<<<<< HEAD",
                           "a1 b2 win 1 1 0 1 0123456789abcdef", "a1 b2 win 1 1 1 1 0123"}) {
    EXPECT_THAT(verdict_on(heading + "\n" + line), HasSubstr("line 3: ")) << line;
  }
  EXPECT_THAT(verdict_on(R"({"oxo_ledger":2})"), HasSubstr("upgrade oxo"));
  EXPECT_THAT(verdict_on(""), HasSubstr("not a whole ledger"));
}

class CheckedJob : public ::testing::Test {
 protected:
  Plan plan{testing::position_of("5,5,4"), Goal::ledger, 0};
  Job job = next_round(plan, Results(plan))->jobs.at(0);
  Worker worker{plan.root.game()};
};

TEST_F(CheckedJob, HasTheFingerprintOfAProofThatVerifiesAndRepeats) {
  const JobResult result = worker.answer(job);
  EXPECT_EQ(verify_proof(worker.proof).value().range.most, Value::draw);
  EXPECT_EQ(result.fingerprint, (Fingerprint{1, worker.proof.size(), checksum(worker.proof)}));
  EXPECT_EQ(Worker{plan.root.game()}.answer(job).fingerprint, result.fingerprint);
}

TEST_F(CheckedJob, FailsIfItsProofIsFalseOrOfSomethingElse) {
  EXPECT_THAT(worker.answer(job, *worker.search, FaultyScratch(100)).error().message,
              HasSubstr("the checker refuses"));
  ConfusedSearch confused(*worker.search, testing::position_of("5,5,4", "a1 c3"));
  EXPECT_THAT(worker.answer(job, confused, MemoryScratch()).error().message,
              HasSubstr("shows something else"));
}

TEST_F(CheckedJob, CountsOnlyWithItsFingerprintAndOnlyOnce) {
  Results results(plan);
  JobResult result = worker.answer(job);
  results.read(to_line(JobResult{job, result.bounds}), "here");
  EXPECT_EQ(results.unproved.count, 1);
  EXPECT_EQ(results.count(), 0);

  results.read(to_line(result), "here");
  results.restore(results.ledger(), "ledger");
  EXPECT_EQ(results.duplicate.count, 0);
  EXPECT_EQ(results.nodes(), result.nodes);
}

}  // namespace
}  // namespace oxo::jobs
