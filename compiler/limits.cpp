#include "compiler/limits.hpp"

#include <fmt/format.h>

#include <oxo/notation.hpp>

namespace oxo::compiler {

tl::unexpected<Error> too_large(Game game, std::size_t bytes, std::size_t positions) {
  return fail(
      fmt::format("{} will not fit: its tables passed {} bytes after {} positions; for a chip with "
                  "more flash raise --max-bytes",
                  to_string(game), bytes, positions));
}

}  // namespace oxo::compiler
