#include "engine/rules/readers/literal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace oxo::readers {
namespace {

class LiteralParser {
 public:
  LiteralParser(std::string_view& rest, int max_depth) : rest_(rest), max_depth_(max_depth) {}

  Result<Literal> parse() {
    Literal literal = value(0);
    if (error_.empty()) return literal;
    return fail(ErrorCode::bad_notation, error_);
  }

 private:
  static constexpr int max_calls = 4;

  // Leaves nothing to read, so that every loop ends.
  void stop(std::string error) {
    if (error_.empty()) error_ = std::move(error);
    rest_ = {};
  }

  bool take(std::string_view characters) {
    const bool found = has_any(rest_.substr(0, 1), characters);
    rest_.remove_prefix(std::size_t{found});
    return found;
  }

  void skip(std::string_view characters) {
    while (take(characters)) continue;
  }

  Literal value(int depth) {
    skip(whitespace);
    if (take("[({")) return list(depth + 1);
    Literal literal = word();
    if (literal.is_quoted || calls_ == max_calls || !take("(")) return literal;

    ++calls_;
    Literal call = list(depth);
    --calls_;
    const auto is_data = [](const Literal& argument) {
      return argument.key.empty() && (argument.is_list || parse_number(argument.word));
    };
    if (call.items.empty() || std::any_of(call.items.begin() + 1, call.items.end(), is_data)) {
      stop(fmt::format("{} does not hold one array; give one board", quote(literal.word)));
      return {};
    }
    return std::move(call.items[0]);
  }

  Literal word() {
    const bool is_quoted = has_any(rest_.substr(0, 1), "'\"");
    std::size_t end = is_quoted ? 1 : rest_.find_first_of(" \t\r\n,;:=[](){}", 1);
    while (is_quoted && end < rest_.size() && rest_[end] != rest_[0]) {
      end += rest_[end] == '\\' ? 2 : 1;
    }
    if (end >= rest_.size()) {
      stop("the array is cut short; give it up to its last bracket");
      return {};
    }
    Literal literal{.word = rest_.substr(0, end).substr(is_quoted ? 1 : 0), .is_quoted = is_quoted};
    rest_.remove_prefix(is_quoted ? end + 1 : end);
    return literal;
  }

  Literal list(int depth) {
    if (depth > max_depth_) {
      stop(fmt::format("the array is nested more than {} deep; give one board", max_depth_));
    }
    Literal literal{.is_list = true};
    for (skip(" \t\r\n,;"); error_.empty() && !take("])}"); skip(" \t\r\n,;")) {
      Literal item = value(depth);
      skip(whitespace);
      if (!item.is_list && take(":=")) {
        const std::string_view key = item.word;
        item = value(depth);
        item.key = key;
      }
      literal.items.push_back(std::move(item));
    }
    return literal;
  }

  std::string_view& rest_;
  int max_depth_;
  int calls_ = 0;
  std::string error_;
};

}  // namespace

const Literal* Literal::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Literal::key);
  return found == items.end() ? nullptr : &*found;
}

Result<Literal> take_literal(std::string_view& rest, int max_depth) {
  return LiteralParser(rest, max_depth).parse();
}

}  // namespace oxo::readers
