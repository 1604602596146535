#pragma once

// A request's options as plain data. The command's parser, its man page and the reader of JSON
// questions are all made from these, so an option has one name, range and help everywhere.

#include <fmt/core.h>

#include <charconv>
#include <concepts>
#include <cstdint>
#include <functional>
#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace oxo::service {

/// It writes to a target, which must outlive it.
struct Option {
  /// As the command spells it: `--alpha-beta`, or for a positional argument `POSITION`.
  std::string name;

  /// `SECONDS`, `FILE`, or the choices as `x|o`. A flag has none.
  std::string placeholder;
  std::string help;
  std::function<Result<void>(std::string_view)> set;

  /// For a positional argument: whether it must be given, and whether it takes several words.
  bool required = false;
  bool repeats = false;

  bool is_positional() const { return !name.starts_with('-'); }
};

using Options = std::vector<Option>;

Option flag(std::string name, std::string help, bool& target);

/// An option whose text `parse` turns into a Result.
template <class Target, class Parse>
Option parsed(std::string name, std::string placeholder, std::string help, Target& target,
              Parse parse) {
  return {std::move(name), std::move(placeholder), std::move(help),
          [&target, parse = std::move(parse)](std::string_view text) {
            return parse(text).map([&](const auto& value) { target = value; });
          }};
}

template <class Target>
Option text(std::string name, std::string placeholder, std::string help, Target& target) {
  return parsed(std::move(name), std::move(placeholder), std::move(help), target,
                [](std::string_view given) { return Result<std::string>(given); });
}

/// Whether all of `text` is a number.
template <std::integral Number>
bool read_number(std::string_view text, Number& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size();
}
bool read_number(std::string_view text, double& value);

template <class Target, class Number>
Option number(std::string name, std::string placeholder, std::string help, Target& target,
              Number least, Number most) {
  const auto parse = [=](std::string_view given) -> Result<Number> {
    Number value{};
    if (read_number(trimmed(given), value) && value >= least && value <= most) return value;
    return fail(ErrorCode::invalid_argument,
                fmt::format("{} will not do; give a {} from {} to {}", quote(given),
                            std::is_integral_v<Number> ? "whole number" : "number", least, most));
  };
  return parsed(std::move(name), std::move(placeholder), std::move(help), target, parse);
}

/// An option that takes one of the words in `choices`, written `a|b|c`, in either case.
Option choice(std::string name, const std::string& choices, std::string help, std::string& target);

/// A positional argument that must be given.
Option argument(std::string name, std::string help, std::string& target);

}  // namespace oxo::service
