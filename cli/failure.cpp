#include "cli/failure.hpp"

#include "service/errors.hpp"

namespace oxo::cli {

std::string with_hint(const Error& error) {
  return service::message_with_hint(error, service::FrontEnd::command);
}

}  // namespace oxo::cli
