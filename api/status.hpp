#pragma once

// How the engine's errors, and any exception, become a status and a message.

#include <oxo.h>

#include <exception>
#include <new>
#include <oxo/result.hpp>
#include <utility>

namespace oxo::api {

/// Keeps the error for oxo_error_message and oxo_error_json.
oxo_status report(Error error) noexcept;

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
  } catch (Error& error) {
    return report(std::move(error));
  } catch (const std::bad_alloc&) {
    return report(
        {"out of memory", ErrorCode::out_of_memory});  // Short enough to allocate nothing.
  } catch (const std::exception& error) {
    return report({error.what()});
  }
}

}  // namespace oxo::api
