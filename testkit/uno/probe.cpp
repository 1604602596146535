#include "testkit/uno/probe.hpp"

#include <stdexcept>

namespace oxo::uno {
namespace {

// The chip's three general-purpose registers. The probe waits until the first reads non-zero.
constexpr int waiting_register = 0x3E;
constexpr int question_register = 0x4A;
constexpr int answer_register = 0x4B;

}  // namespace

Probe::Probe(const std::string& player) : uno_(OXO_PROBE_DIR "/" + player + ".elf") {
  uno_.on_register_read(waiting_register, [this] { return unread_.size(); });
  uno_.on_register_read(question_register, [this] {
    const std::uint8_t byte = unread_.at(0);
    unread_.pop_front();
    began_ = uno_.now();
    return byte;
  });
  uno_.on_register_write(answer_register,
                         [this](std::uint8_t cell) { answer_ = {cell, uno_.now() - began_}; });
}

Probe::Answer Probe::ask(const Question& question) {
  for (const std::uint64_t stones : {question.mine, question.theirs}) {
    for (int shift = 0; shift < 64; shift += 8) unread_.push_back(stones >> shift);
  }
  unread_.push_back(question.level);
  unread_.push_back(question.luck);
  answer_.reset();
  if (!uno_.run_until([this] { return answer_.has_value(); }, milliseconds(60'000))) {
    throw std::runtime_error("the player gave no answer");
  }
  return *answer_;
}

int Probe::flash_added() const {
  return uno_.flash_bytes() - Probe("NoPlayer").uno().flash_bytes();
}

}  // namespace oxo::uno
