#pragma once

// A command describes itself as plain data. The argument parser, the man page and the bash
// completion are all made from that, and only one file has to compile the parser's library.

#include <fmt/core.h>

#include <charconv>
#include <concepts>
#include <functional>
#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "cli/failure.hpp"

namespace oxo::cli {

struct Option {
  /// `--level`, or for a positional argument `POSITION`.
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

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;

  /// Called once the options are set. It may throw a Failure.
  std::function<Status()> run;
  bool ignores_arguments = false;

  void add(std::vector<Option> more) { options.insert(options.end(), more.begin(), more.end()); }
};

// An option writes to its `target`, which must live as long as the command: `run` usually holds a
// shared pointer to the targets.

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
    return fail(fmt::format("{} will not do; give a {} from {} to {}", quote(given),
                            std::is_integral_v<Number> ? "whole number" : "number", least, most));
  };
  return parsed(std::move(name), std::move(placeholder), std::move(help), target, parse);
}

/// An option that takes one of the words in `choices`, written `a|b|c`, in either case.
Option choice(std::string name, const std::string& choices, std::string help, std::string& target);

/// A positional argument that must be given.
Option argument(std::string name, std::string help, std::string& target);

}  // namespace oxo::cli
