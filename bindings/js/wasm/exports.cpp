// What the WebAssembly module exports and imports. The caller writes bytes to `input`, and calls
// `answer`, `load_book` or `load_weights`. JSON ends in a zero byte, either way; a question's text
// follows that.

#include <string_view>
#include <utility>

#include "bindings/js/wasm/binding.hpp"

namespace {

std::vector<std::byte> input_bytes;

const char* output(const oxo::js::Json& json) {
  static std::string text;
  text = oxo::service::to_line(json);
  return text.c_str();
}

}  // namespace

extern "C" {

[[clang::import_module("host"), clang::import_name("progress")]] void oxo_progress(const char*);

[[clang::export_name("input")]] std::byte* oxo_input(std::size_t size) {
  input_bytes.resize(size);
  return input_bytes.data();
}

[[clang::export_name("answer")]] const char* oxo_answer() {
  const std::string_view input(reinterpret_cast<const char*>(input_bytes.data()),
                               input_bytes.size());
  const std::size_t end = input.find('\0');
  return output(oxo::js::answer(input.substr(0, end), input.substr(end + 1),
                                [](const auto& json) { oxo_progress(output(json)); }));
}

[[clang::export_name("load_book")]] const char* oxo_load_book() {
  return output(oxo::js::load_book(std::exchange(input_bytes, {})));
}

[[clang::export_name("load_weights")]] const char* oxo_load_weights() {
  return output(oxo::js::load_weights(std::exchange(input_bytes, {})));
}

}  // extern "C"
