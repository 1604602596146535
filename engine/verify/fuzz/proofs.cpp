#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <oxo/proof.hpp>
#include <span>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto theorem = oxo::verify_proof(std::as_bytes(std::span(data, size)));
  if (!theorem && theorem.error().message.find("at byte") == std::string::npos) std::abort();
  // Tic-tac-toe is a draw, so any other theorem about its empty board is a hole in the checker.
  if (theorem && theorem->position == oxo::Position() &&
      (theorem->range.least > oxo::Value::draw || theorem->range.most < oxo::Value::draw)) {
    std::abort();
  }
  return 0;
}
