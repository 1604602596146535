#include <oxo/internal/heuristic.hpp>
#include <oxo/record.hpp>

#include "bindings/js/wasm/binding.hpp"

namespace oxo::js {
namespace {

// WebAssembly has to zero a table before its first use, and a small game should not wait for that.
Solver& large_solver() {
  static Solver solver = Solver::create({.memory_bytes = std::size_t{64} << 20}).value();
  return solver;
}

// The page draws an analysis as it goes, if it says of which `position`.
Limits limits_of(const Json& question, const Reporter& report, const Position* position) {
  Limits limits;
  if (question.contains("seconds") && question["seconds"].is_number()) {
    limits.seconds = question["seconds"].get<double>();
  }
  limits.on_progress = [&report, position](const Progress& progress) {
    Json moves = Json::array();
    if (position != nullptr) {
      moves = verdicts_json(*position, progress.moves);
      coach::add_estimates(moves, solver_for(position->game()).estimates());
    }
    report({{"nodes", progress.nodes}, {"seconds", progress.seconds}, {"moves", moves}});
  };
  return limits;
}

Result<Json> answer_or_error(const Json& question, std::string_view text, const Reporter& report) {
  if (!question.is_object()) {
    return fail(ErrorCode::bad_notation, "the text holds a broken character; type it again");
  }
  const auto ask = question["ask"].get<std::string>();
  if (ask == "command") return command_answer(question, text, limits_of(question, report, nullptr));
  if (ask == "read") return read_answer(question, text);

  return read_match(question["record"]).and_then([&](const coach::Match& match) -> Result<Json> {
    if (ask == "game") return game_answer(match, question);
    if (ask == "sgf") return Json{{"sgf", to_sgf(match.record())}};
    if (ask == "tree" || ask == "exercise") return tree_answer(match.position(), question);
    if (ask == "review" || ask == "explain" || ask == "puzzle" || ask == "solution" ||
        ask == "attempt") {
      return coach_answer(match, question, limits_of(question, report, nullptr));
    }
    return search_answer(match, question, limits_of(question, report, &match.position()));
  });
}

const char* code_name(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalid_argument: return "invalid_argument";
    case ErrorCode::newer_format:
    case ErrorCode::bad_notation: return "bad_notation";
    case ErrorCode::needs_columns0: return "needs_columns0";
    case ErrorCode::needs_xy: return "needs_xy";
    case ErrorCode::needs_by_column: return "needs_by_column";
    case ErrorCode::wrong_size: return "wrong_size";
    case ErrorCode::illegal_move: return "illegal_move";
    case ErrorCode::impossible_position: return "impossible_position";
    case ErrorCode::game_over: return "game_over";
    case ErrorCode::unsupported_game: return "unsupported_game";
    default: return "failed";
  }
}

Json error_json(const Error& error) {
  return {{"error", error.message}, {"code", code_name(error.code)}};
}

}  // namespace

Solver& solver_for(const Game& game) {
  static Solver small = Solver::create({.memory_bytes = std::size_t{1} << 20}).value();
  return game.cells() <= 12 ? small : large_solver();
}

Json answer(const Json& question, std::string_view text, const Reporter& report) {
  const auto result = answer_or_error(question, text, report);
  return result ? *result : error_json(result.error());
}

Json load_book(std::vector<std::byte> bytes) {
  const auto loaded = large_solver().load_book(std::move(bytes));
  return loaded ? Json::object() : error_json(loaded.error());
}

Json load_weights(std::span<const std::byte> bytes) {
  const auto loaded = heuristic::load_weights(bytes);
  return loaded ? Json::object() : error_json(loaded.error());
}

}  // namespace oxo::js
