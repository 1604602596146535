#pragma once

// How the engine's errors, and any exception, become a status and a message.

#include <oxo.h>

#include <exception>
#include <new>
#include <oxo/result.hpp>
#include <utility>

namespace oxo::api {

/// Keeps the message for oxo_error_message.
oxo_status report(ErrorCode code, const char* message) noexcept;

/// An error for which the engine has no code.
struct Refusal {
  oxo_status status;
  Error error;
};

/// The value of `result`. Its error ends the call.
template <class T>
T need(Result<T> result) {
  if (!result) throw std::move(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Ends the call as an invalid argument unless `holds`.
inline void require(bool holds, const char* message) {
  if (!holds) throw Error{message, ErrorCode::invalid_argument};
}

/// Runs the body of a function of the interface.
oxo_status guarded(const auto& body) noexcept {
  try {
    body();
    return OXO_OK;
  } catch (const Error& error) {
    return report(error.code, error.message.c_str());
  } catch (const Refusal& refusal) {
    report(refusal.error.code, refusal.error.message.c_str());
    return refusal.status;
  } catch (const std::bad_alloc&) {
    return report(ErrorCode::out_of_memory, "out of memory");
  } catch (const std::exception& error) {
    return report(ErrorCode::other, error.what());
  }
}

}  // namespace oxo::api
