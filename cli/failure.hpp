#pragma once

#include <cstdint>
#include <oxo/result.hpp>
#include <string>
#include <utility>

namespace oxo::cli {

enum class Status : std::uint8_t { done = 0, failed = 1, bad_input = 2, interrupted = 130 };

/// Thrown to end a command. `main` prints the message, if there is one, and exits with the status.
struct Failure {
  Status status;
  std::string message;
};

/// The message of `error`, with the option that helps where there is one.
std::string with_hint(const Error& error);

/// The value of `result`; its error ends the command.
template <class T>
T need(Result<T> result, Status status = Status::bad_input) {
  if (!result) throw Failure{status, with_hint(result.error())};
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace oxo::cli
