#include "service/errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace oxo::service {
namespace {

struct ErrorKind {
  ErrorCode code;
  std::string_view name;

  /// `<option>` or `<option=value>` is spelled for the front end. The value `*` is each of the
  /// error's choices.
  std::string_view hint = {};

  /// For the page, where the last option of the hint is a button. In the label `*` is the choice.
  std::string_view page_hint = {};
  std::string_view label = {};
};

constexpr auto error_kinds = std::to_array<ErrorKind>({
    {ErrorCode::other, "failed"},
    {ErrorCode::invalid_argument, "invalid_argument"},
    {ErrorCode::bad_notation, "bad_notation"},
    {ErrorCode::newer_format, "bad_notation"},
    {ErrorCode::needs_columns0, "needs_columns0", "if they count from 0, pass <notation=columns0>",
     "if they count from 0, press “Count from 0”", "Count from 0"},
    {ErrorCode::needs_xy, "needs_xy",
     "if it is 0,0 at the top left, with the column first, pass <notation=xy>",
     "if it is 0,0 at the top left, with the column first, press “Read as x,y”", "Read as x,y"},
    {ErrorCode::needs_by_column, "needs_by_column",
     "for columns from the bottom up, pass <notation=by-column>",
     "for columns from the bottom up, press “Read by column”", "Read by column"},
    {ErrorCode::needs_turn, "needs_turn", "if they are right, pass <turn=*>",
     "if they are right, say who moves", "* moves"},
    {ErrorCode::needs_began, "needs_began", "say who moves with <turn>, or who began: <began=*>",
     "say who did", "* began"},
    {ErrorCode::needs_game_number, "needs_game_number",
     "choose one, counting from 1, with <game-number>", "choose one", "Game *"},
    {ErrorCode::wrong_size, "wrong_size", "for another size pass <game>",
     "for another size choose that game first"},
    {ErrorCode::illegal_move, "illegal_move"},
    {ErrorCode::impossible_position, "impossible_position"},
    {ErrorCode::game_over, "game_over"},
    {ErrorCode::unsupported_game, "unsupported_game"},
    {ErrorCode::out_of_memory, "out_of_memory", "pass a smaller <memory>"},
    {ErrorCode::memory_limit, "failed", "pass a larger <memory>"},
    {ErrorCode::bad_book, "failed", "give a file that `oxo merge` wrote, or pass <no-book>"},
    {ErrorCode::cancelled, "cancelled"},
    {ErrorCode::bad_image, "bad_image"},
    {ErrorCode::no_board, "no_board",
     "if a board is there, pass its <corners> or its <box>, and its <game>"},
});

const ErrorKind& kind_of(ErrorCode code) {
  const auto found = std::ranges::find(error_kinds, code, &ErrorKind::code);
  return found == error_kinds.end() ? error_kinds[0] : *found;
}

std::string spelled(std::string_view option, std::string_view value, FrontEnd front_end) {
  if (front_end == FrontEnd::command) {
    return fmt::format("--{}{}{}", option, value.empty() ? "" : " ", value);
  }
  if (front_end == FrontEnd::python) {
    const std::string name = option == "memory" ? "memory_mib" : replaced(option, "-", "_");
    return value.empty() ? name + "=" : fmt::format("{}=\"{}\"", name, value);
  }
  const std::string name = replaced(option, "-n", "N");
  return value.empty() ? name : fmt::format("{}: \"{}\"", name, value);
}

// The values of `option=value`, as the hint has it.
std::vector<std::string> values_of(std::string_view setting, const Error& error) {
  const auto parts = split(setting, "=");
  if (parts.size() == 1) return {""};
  return parts[1] == "*" ? error.choices : std::vector{std::string(parts[1])};
}

Json offers_json(const Error& error) {
  const ErrorKind& kind = kind_of(error.code);
  Json offers = Json::array();
  if (kind.label.empty()) return offers;
  const std::string_view setting = words(kind.hint, "<>").back();
  for (const std::string& value : has(setting, "=") ? values_of(setting, error) : error.choices) {
    std::string label = replaced(kind.label, "*", value);
    if (has_any(label.substr(0, 1), letters)) label[0] -= 'a' - 'A';
    Json& offer = offers.emplace_back(Json{{"label", label}});
    offer["options"][std::string(split(setting, "=")[0])] = value;
  }
  return offers;
}

}  // namespace

std::string message_with_hint(const Error& error, FrontEnd front_end) {
  const ErrorKind& kind = kind_of(error.code);
  const std::string_view hint = front_end == FrontEnd::page ? kind.page_hint : kind.hint;
  std::string message = hint.empty() ? error.message : error.message + "; ";
  for (bool is_setting = true; const std::string_view piece : split(hint, "<>")) {
    is_setting = !is_setting;
    if (!is_setting) {
      message += piece;
      continue;
    }
    for (const char* joint = ""; const std::string& value : values_of(piece, error)) {
      message += std::exchange(joint, " or ") + spelled(split(piece, "=")[0], value, front_end);
    }
  }
  return message;
}

Json error_json(const Error& error, FrontEnd front_end) {
  Json json{{"error", message_with_hint(error, front_end)}, {"code", kind_of(error.code).name}};
  if (front_end == FrontEnd::page) json["offers"] = offers_json(error);
  return json;
}

}  // namespace oxo::service
