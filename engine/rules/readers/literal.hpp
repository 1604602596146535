#pragma once

// Values as JSON, Python, numpy and their like print them. A JSON library would read only the
// first.

#include <oxo/result.hpp>
#include <string_view>
#include <vector>

namespace oxo::readers {

/// A list, an object, or a single word. `array([1, 2], dtype=int8)` is its first argument.
struct Literal {
  std::string_view key;   ///< Its name in the object around it.
  std::string_view word;  ///< Without its quotes.
  bool is_quoted = false;
  bool is_list = false;  ///< Or an object.
  std::vector<Literal> items;

  bool is_object() const { return !items.empty() && !items[0].key.empty(); }

  /// The item with that key, or null.
  const Literal* find(std::string_view name) const;
};

/// Takes one literal off the front of `rest`. Its lists may be nested `max_depth` deep.
Result<Literal> take_literal(std::string_view& rest, int max_depth);

}  // namespace oxo::readers
