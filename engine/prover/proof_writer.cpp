// Both walks go depth first, so a step follows its premises. They need memory only for one line of
// play, since what they note of a step is kept with it in the scratch.

#include "engine/prover/proof_writer.hpp"

#include <cstring>

namespace oxo::prover {

Citation ProofWriter::finish_record(const Draft& draft) {
  record_.insert(record_.end(), draft.answers.begin(), draft.answers.end());
  const Head head{.bytes = static_cast<std::uint32_t>(record_.size() - sizeof(Head)),
                  .premises = static_cast<std::uint32_t>(draft.premises.size())};
  std::memcpy(record_.data(), &head, sizeof head);
  const auto premises = std::as_bytes(std::span(draft.premises));
  record_.insert(record_.end(), premises.begin(), premises.end());
  if (!scratch_->write(size_, record_)) has_failed_ = true;
  return {std::exchange(size_, size_ + record_.size()), 0};
}

void ProofWriter::read(std::uint64_t offset, std::span<std::byte> bytes) {
  if (has_failed() || !scratch_->read(offset, bytes)) has_failed_ = true;
}

ProofWriter::Head ProofWriter::head_of(std::uint64_t step) {
  Head head;
  read(step, std::as_writable_bytes(std::span(&head, 1)));
  return has_failed() ? Head() : head;
}

std::vector<Citation> ProofWriter::premises_of(std::uint64_t step, const Head& head) {
  std::vector<Citation> premises(head.premises);
  read(step + sizeof head + head.bytes, std::as_writable_bytes(std::span(premises)));
  return premises;
}

std::uint64_t ProofWriter::select(std::span<const Citation> grounds) {
  written_ = selected_;
  for (const Citation& ground : grounds) select_step(ground.step, written_);
  return selected_ - written_;
}

void ProofWriter::select_step(std::uint64_t step, std::uint64_t earlier) {
  Head head = head_of(step);
  if (head.number > earlier || has_failed()) return;
  for (const Citation& premise : premises_of(step, head)) select_step(premise.step, earlier);
  head.number = ++selected_;
  if (!scratch_->write(step, std::as_bytes(std::span(&head, 1)))) has_failed_ = true;
}

void ProofWriter::write(std::span<const Citation> grounds, bool concludes, const ByteSink& sink) {
  Bytes pending;
  for (const Citation& ground : grounds) write_step(ground.step, pending, sink);
  for (const Citation& ground : concludes ? grounds : grounds.first(0)) {
    proof_format::put_citation(pending, written_ + 1 - head_of(ground.step).number,
                               ground.symmetry);
  }
  if (!has_failed()) sink(pending);
}

std::uint64_t ProofWriter::write_step(std::uint64_t step, Bytes& pending, const ByteSink& sink) {
  const Head head = head_of(step);
  if (head.number <= written_) return head.number;
  Bytes ending;
  for (const Citation& premise : premises_of(step, head)) {
    const std::uint64_t cited = write_step(premise.step, pending, sink);
    proof_format::put(ending, proof_format::premise_tag);
    proof_format::put_citation(ending, head.number - cited, premise.symmetry);
  }
  proof_format::put(ending, proof_format::end_tag);

  pending.resize(pending.size() + head.bytes);
  read(step + sizeof head, std::span(pending).last(head.bytes));
  pending.insert(pending.end(), ending.begin(), ending.end());
  constexpr std::size_t chunk = 1 << 16;
  if (pending.size() >= chunk && !has_failed()) {
    sink(pending);
    pending.clear();
  }
  return written_ = head.number;
}

}  // namespace oxo::prover
