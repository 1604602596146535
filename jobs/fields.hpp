#pragma once

// Reading the JSON lines of plans, jobs and results, which may be torn or from anywhere.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace oxo::jobs {

/// The version of a plan, a job or a result. The second is for a ledger's, and for a result with
/// a proof, which may have rings.
constexpr int format_version(bool needs_second) { return needs_second ? 2 : 1; }

class Fields {
 public:
  /// Refuses a line that is not an object with `"oxo_KIND"`, a version up to the `latest`.
  static Result<Fields> parse(std::string_view line, std::string_view kind,
                              int latest = format_version(true));

  /// Empty where the field is missing or no string.
  std::string text(const char* name) const;
  std::optional<std::int64_t> number(const char* name) const;

  bool flag(const char* name) const { return field(name) == true; }

  /// A number from 0 to `most`, or 0 where the field is missing.
  std::optional<double> amount(const char* name, double most) const;

  /// Two scores in rising order.
  std::optional<std::pair<int, int>> range(const char* name) const;

  /// From `game`, `position` and `turn`.
  Result<Position> position() const;

 private:
  explicit Fields(nlohmann::json object) : object_(std::move(object)) {}

  const nlohmann::json& field(const char* name) const;

  nlohmann::json object_;
};

/// Whether `line` is well-formed JSON. One that a killed worker left unfinished is not.
bool is_whole(std::string_view line);

}  // namespace oxo::jobs
