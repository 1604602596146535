#include <oxo/internal/heuristic.hpp>
#include <oxo/record.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "service/errors.hpp"

namespace oxo::js {
namespace {

using service::FrontEnd;
using service::Wording;

// WebAssembly has to zero a table before its first use, and a small game should not wait for that.
search::Searcher& small_searcher(const Game& /*game*/) {
  static auto searcher = search::Searcher::create({.memory_bytes = 1 << 20}).value();
  return searcher;
}

search::Searcher& large_searcher() {
  static auto searcher = search::Searcher::create({.memory_bytes = 64 << 20}).value();
  return searcher;
}

Result<Json> page_answer(const coach::Match& match, Json question, const Reporter& report) {
  const auto ask = question["ask"].get<std::string>();
  if (ask == "game") return game_view(match, question);
  if (ask == "order") return order_view(match.position());
  if (ask == "sgf") return Json{{"sgf", to_sgf(match.record())}};
  if (ask == "timeline") return timeline_view(match, question);
  if (ask == "steps" || ask == "exercise") return tree_view(match.position(), question);

  const auto on_progress = [&](const Progress& progress) {
    Json json{{"nodes", progress.nodes}, {"seconds", progress.seconds}};
    json["moves"] =
        moves_json(match.position(), progress.moves, progress.estimates, Wording::sentences);
    report(json);
  };
  question["record"] = nullptr;
  return service::answer(question, match,
                         {ask == "follow" ? small_searcher : searcher_for,
                          {.on_progress = on_progress},
                          Wording::sentences});
}

Json or_error(const Result<Json>& result, FrontEnd front_end) {
  return result ? *result : error_json(result.error(), front_end);
}

}  // namespace

search::Searcher& searcher_for(const Game& game) {
  return game.cells() <= 12 ? small_searcher(game) : large_searcher();
}

Json answer(std::string_view question, std::string_view text, const Reporter& report) {
  const Result<Json> asked = service::parse_question(question);
  if (!asked) return or_error(asked, FrontEnd::javascript);
  const auto ask = (*asked)["ask"].get<std::string>();
  if (ask == "read") return or_error(read_view(*asked, text), FrontEnd::page);
  if (asked->contains("record")) {
    const Result<coach::Match> match = read_match((*asked)["record"]);
    return match ? or_error(page_answer(*match, *asked, report), FrontEnd::page)
                 : error_json(match.error(), FrontEnd::page);
  }
  const service::Caller caller{ask == "position" ? small_searcher : searcher_for};
  return or_error(service::answer(*asked, text, caller), FrontEnd::javascript);
}

Json load_book(std::vector<std::byte> bytes) {
  const auto loaded = large_searcher().load_book(std::move(bytes));
  return loaded ? Json::object() : error_json(loaded.error(), FrontEnd::page);
}

Json load_weights(std::span<const std::byte> bytes) {
  const auto loaded = heuristic::load_weights(bytes);
  return loaded ? Json::object() : error_json(loaded.error(), FrontEnd::page);
}

}  // namespace oxo::js
