#include "jobs/fields.hpp"

#include <fmt/core.h>

#include <oxo/internal/score.hpp>
#include <oxo/notation.hpp>
#include <oxo/record.hpp>

namespace oxo::jobs {

bool is_whole(std::string_view line) { return nlohmann::json::accept(line); }

Result<Fields> Fields::parse(std::string_view line, std::string_view kind, int latest) {
  Fields fields(nlohmann::json::parse(line, nullptr, false));
  const auto version = fields.number(fmt::format("oxo_{}", kind).c_str());
  if (version.value_or(0) < 1)
    return fail(fmt::format("this is not a whole {} as oxo writes it", kind));
  if (version > latest) {
    return fail(
        ErrorCode::newer_format,
        fmt::format("this {} has format version {}, but this oxo reads up to {}; upgrade oxo", kind,
                    *version, latest));
  }
  return fields;
}

const nlohmann::json& Fields::field(const char* name) const {
  static const nlohmann::json missing;
  const auto found = object_.find(name);
  return found == object_.end() ? missing : *found;
}

std::string Fields::text(const char* name) const {
  return field(name).is_string() ? field(name).get<std::string>() : "";
}

std::optional<std::int64_t> Fields::number(const char* name) const {
  if (!field(name).is_number_integer()) return std::nullopt;
  return field(name).get<std::int64_t>();
}

std::optional<double> Fields::amount(const char* name, double most) const {
  const nlohmann::json& value = field(name);
  if (value.is_null()) return 0;
  if (!value.is_number() || value.get<double>() < 0 || value.get<double>() > most) return {};
  return value.get<double>();
}

std::optional<std::pair<int, int>> Fields::range(const char* name) const {
  const auto is_score = [](const nlohmann::json& value) {
    return value.is_number_integer() && value.get<double>() >= search::any_score.lower &&
           value.get<double>() <= search::any_score.upper;
  };
  const nlohmann::json& pair = field(name);
  if (!pair.is_array() || pair.size() != 2 || !is_score(pair[0]) || !is_score(pair[1]) ||
      pair[0] > pair[1]) {
    return std::nullopt;
  }
  return std::pair{pair[0].get<int>(), pair[1].get<int>()};
}

Result<Position> Fields::position() const {
  return parse_game(text("game")).and_then([&](Game game) {
    return parse_side(text("turn")).and_then([&](Side turn) {
      return parse_position(game, text("position"), turn);
    });
  });
}

}  // namespace oxo::jobs
