#include <fmt/core.h>

#include <oxo/internal/proof_search.hpp>
#include <oxo/internal/requirements.hpp>

#include "engine/prover/prover.hpp"
#include "engine/prover/value_search.hpp"

namespace oxo::prover {
namespace {

template <class W>
class RecordingSearch final : public ProofSearch {
 public:
  RecordingSearch(Game game, search::Resources resources, Scratch& scratch, Techniques techniques)
      : board_(game), writer_(game, &scratch), values_(board_, resources, writer_, techniques) {}

  Result<Value> prove(const Position& position, search::Budget& budget,
                      const ByteSink& sink) override {
    Value value = position.winner() ? Value::loss : Value::draw;
    std::vector<Citation> grounds;
    if (!position.is_over()) {
      const Finding finding = find(position, search::value_window, budget);
      if (!search::value_window.is_answered_by(finding.bounds)) return checked(Value::unknown);
      value =
          search::evaluation_of(finding.bounds & search::bounds_by_rules(position), position).value;
      if (value != Value::loss) grounds.push_back(finding.mover);
      if (value != Value::win) grounds.push_back(finding.waiter);
    }
    sink(proof_format::header(position, {value, value}, writer_.select(grounds)));
    writer_.write(grounds, true, sink);
    return checked(value);
  }

  Result<std::optional<ProofPart>> prove_part(const Position& position, int score, PartForm form,
                                              search::Budget& budget,
                                              const ByteSink& sink) override {
    // On the empty board what holds of the waiter follows from what holds of the mover.
    const auto window = position.stones() == 0 ? search::value_window : search::at_least(score);
    const Finding finding = find(position, window, budget);
    if (!window.is_answered_by(finding.bounds)) return checked(std::optional<ProofPart>());
    const std::array ground{score == 1 ? finding.mover : finding.waiter};
    const ProofPart part{score, finding.bounds.lower >= score, writer_.select(ground),
                         static_cast<int>(ground[0].symmetry)};
    if (form == PartForm::proof) sink(proof_format::header(position, part.range(), part.steps));
    writer_.write(ground, form == PartForm::proof, sink);
    return checked(std::optional(part));
  }

 private:
  Finding find(const Position& position, search::Window window, search::Budget& budget) {
    return values_.solve(State<W>(board_, position), search::any_score, window, budget);
  }

  template <class T>
  Result<T> checked(T answer) const {
    if (writer_.has_failed()) return fail(ErrorCode::memory_limit, "the proof outgrew its room");
    return answer;
  }

  Board<W> board_;
  ProofWriter writer_;
  ValueSearch<W> values_;
};

Result<std::unique_ptr<ProofSearch>> make_proof_search(Game game, search::Resources resources,
                                                       Scratch& scratch, Techniques techniques) {
  return require_proofs(game).map([&] {
    return with_width(game, [&]<class W>(W) -> std::unique_ptr<ProofSearch> {
      return std::make_unique<RecordingSearch<W>>(game, resources, scratch, techniques);
    });
  });
}

}  // namespace

Result<Proof> prove(const Position& position, search::Resources resources, search::Budget& budget,
                    Techniques techniques) {
  const std::size_t max_bytes = std::max<std::size_t>(resources.memory.size(), 64 << 20);
  MemoryScratch scratch(max_bytes);
  const auto search = make_proof_search(position.game(), resources, scratch, techniques);
  if (!search) return tl::unexpected(search.error());
  std::vector<std::byte> bytes;
  const Result<Value> value = (*search)->prove(
      position, budget, [&](auto more) { bytes.insert(bytes.end(), more.begin(), more.end()); });
  if (value) return Proof{*value, std::move(bytes)};
  return fail(ErrorCode::memory_limit, fmt::format("the proof outgrew {} MiB", max_bytes >> 20));
}

}  // namespace oxo::prover

oxo::Result<std::unique_ptr<oxo::ProofSearch>> oxo::ProofSearch::create(Game game,
                                                                        std::span<std::byte> memory,
                                                                        int threads,
                                                                        Scratch& scratch) {
  return prover::make_proof_search(game, {memory, threads}, scratch, {});
}
