#include <oxo/internal/book.hpp>

namespace oxo::search {

std::span<const std::byte> built_in_book() {
#ifdef __wasm__
  return {};
#else
  static constexpr auto& literal =
#include "connect4-deep.book.inc"
      ;
  return std::as_bytes(std::span(literal).first(std::size(literal) - 1));
#endif
}

}  // namespace oxo::search
