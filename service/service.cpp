#include "service/service.hpp"

#include <algorithm>
#include <array>

#include "service/analyze.hpp"
#include "service/explain.hpp"
#include "service/move.hpp"
#include "service/position.hpp"
#include "service/practice.hpp"
#include "service/puzzle.hpp"
#include "service/review.hpp"
#include "service/solve.hpp"
#include "service/tree.hpp"

namespace oxo::service {
namespace {

constexpr std::size_t max_question_bytes = 256 << 10;

// `alphabeta`, for each of its spellings.
std::string bare_name(std::string_view name) {
  return replaced(replaced(folded(name), "-", ""), "_", "");
}

bool has_option(const Options& options, std::string_view key) {
  return std::ranges::any_of(
      options, [&](const Option& option) { return bare_name(option.name) == bare_name(key); });
}

Result<void> not_an_option(std::string_view key) {
  return fail(ErrorCode::invalid_argument, fmt::format("{} is not an option", quote(key)));
}

struct Operation {
  std::string_view name;
  double usual_seconds;
  bool (*has_option)(std::string_view key);
  Result<Json> (*answer)(const Json& question, const Context& context);
};

template <class Request>
constexpr Operation operation(std::string_view name) {
  return {name, Request::usual_seconds,
          [](std::string_view key) { return has_option(Request().options(), key); },
          [](const Json& question, const Context& context) -> Result<Json> {
            Request request;
            const Result<void> set = set_options(question, request.options());
            if (!set) return tl::unexpected(set.error());
            const auto found = request.run(context);
            if (!found) return tl::unexpected(found.error());
            return Request::json(*found, context);
          }};
}

constexpr std::array operations{
    operation<Describe>("position"),      operation<Solve>("solve"),
    operation<Analyze>("analyze"),        operation<ChooseMove>("move"),
    operation<Explain>("explain"),        operation<Review>("review"),
    operation<FindPuzzle>("puzzle"),      operation<TryMove>("attempt"),
    operation<StartPractice>("practice"), operation<FollowPairs>("follow"),
    operation<DrawTree>("tree"),          operation<SampleGame>("sample"),
};

// A misspelt option is refused, since the answer without it would be to another question. Another
// operation's is not, so that one object can serve several questions.
Result<void> check_keys(const Json& question) {
  ReadOptions reading;
  const Options common = reading_options(reading);
  for (auto item = question.begin(); item != question.end(); ++item) {
    const std::string& key = item.key();
    const auto has_it = [&](const Operation& any) { return any.has_option(key); };
    if (item->is_null() || has_word("ask nodes seconds", key) || has_option(common, key) ||
        std::ranges::any_of(operations, has_it))
      continue;
    return not_an_option(key);
  }
  return {};
}

Result<Limits> limits_in(const Json& question, Limits limits, double usual_seconds) {
  limits.seconds = limits.seconds.value_or(usual_seconds);
  if (const auto seconds = question.find("seconds"); seconds != question.end()) {
    if (!seconds->is_null() && !(seconds->is_number() && *seconds >= 0)) {
      return fail(ErrorCode::invalid_argument, "seconds must be a number, and not negative");
    }
    limits.seconds = seconds->is_null() ? no_time_limit : seconds->get<double>();
  }
  const Option nodes =
      number("--nodes", "N", "", limits.nodes, std::uint64_t{0}, std::uint64_t{UINT64_MAX});
  return set_options(question, {nodes}).map([&] { return limits; });
}

Result<void> set_option(const Option& option, const Json& value) {
  if (value.is_boolean() != option.placeholder.empty()) {
    return fail(ErrorCode::invalid_argument,
                value.is_boolean() ? "it cannot be true or false" : "it must be true or false");
  }
  // A bare number could count from 0 or from 1.
  if (option.placeholder == "MOVE" && !value.is_string()) {
    return fail(ErrorCode::invalid_argument,
                "give a move as a string, such as \"b2\", or \"4\" for a column from 1");
  }
  if (value.is_boolean()) return value.get<bool>() ? option.set("") : Result<void>();
  return option.set(value.is_string() ? value.get<std::string>() : to_line(value));
}

}  // namespace

Result<Json> parse_question(std::string_view text) {
  const auto brackets = std::ranges::count(text, '[') + std::ranges::count(text, '{');
  if (text.size() > max_question_bytes || brackets > 64) {
    return fail(ErrorCode::invalid_argument,
                "the question is longer than 256 KiB, or has over 64 brackets");
  }
  Json question = Json::parse(text.data(), text.data() + text.size(), nullptr, false);
  if (question.is_object()) return question;
  return fail(ErrorCode::bad_notation,
              "the question is not an object in JSON, or holds a broken character");
}

Result<void> set_options(const Json& question, const Options& options) {
  for (auto item = question.begin(); item != question.end(); ++item) {
    for (const Option& option : options) {
      if (item->is_null() || bare_name(option.name) != bare_name(item.key())) continue;
      if (Result<void> set = set_option(option, *item); !set) {
        set.error().message.insert(0, item.key() + ": ");
        return set;
      }
    }
  }
  return {};
}

Result<void> set_only_options(const Json& question, const Options& options) {
  for (auto item = question.begin(); item != question.end(); ++item) {
    if (!has_option(options, item.key())) return not_an_option(item.key());
  }
  return set_options(question, options);
}

Result<Json> answer(const Json& question, std::string_view text, const Caller& caller) {
  ReadOptions reading;
  return set_options(question, reading_options(reading))
      .and_then([&] { return read_record(text, reading); })
      .and_then(
          [&](const Record& record) { return answer(question, coach::Match(record), caller); });
}

Result<Json> answer(const Json& question, const coach::Match& match, const Caller& caller) {
  const auto ask = question.find("ask");
  const std::string name = ask != question.end() && ask->is_string() ? ask->get<std::string>() : "";
  const auto found = std::ranges::find(operations, name, &Operation::name);
  if (found == operations.end()) {
    return fail(ErrorCode::invalid_argument, fmt::format("ask: {} is no operation", quote(name)));
  }
  return check_keys(question)
      .and_then([&] { return limits_in(question, caller.limits, found->usual_seconds); })
      .and_then([&](const Limits& limits) {
        search::Budget budget(limits);
        search::Searcher& searcher = caller.searcher_for(match.position().game());
        return found->answer(question, {searcher, match, budget, caller.wording});
      });
}

}  // namespace oxo::service
