#include "service/service.hpp"

#include <gmock/gmock.h>

#include <oxo/notation.hpp>

#include "service/errors.hpp"

namespace oxo::service {
namespace {

using ::testing::HasSubstr;

class Service : public ::testing::Test {
 protected:
  Result<Json> ask(std::string_view question, std::string_view text = "", Limits limits = {}) {
    const Caller caller{[&](const Game&) -> search::Searcher& { return searcher_; },
                        std::move(limits)};
    return parse_question(question).and_then(
        [&](const Json& parsed) { return answer(parsed, text, caller); });
  }

  std::string refusal(std::string_view question, std::string_view text = "") {
    const Result<Json> found = ask(question, text);
    return found ? "answered" : found.error().message;
  }

 private:
  search::Searcher searcher_ = search::Searcher::create({.memory_bytes = 4 << 20}).value();
};

// Without a time limit each of these runs for days, unless progress and cancelling both get
// through.
TEST_F(Service, StopsEveryLongOperationFromItsProgress) {
  for (const char* name : {"solve", "analyze", "move", "explain", "review", "puzzle"}) {
    for (const char* game : {"gomoku", "15,15,5,exact", "12,12,5,gravity"}) {
      std::atomic<bool> cancel = false;
      const Json question{{"ask", name}, {"game", game}, {"seconds", nullptr}, {"moves", 12}};
      const auto found =
          ask(question.dump(), has(game, "gravity") ? "f1 g1" : "h8 i9",
              {.cancel = &cancel, .on_progress = [&](const Progress&) { cancel = true; }});
      EXPECT_TRUE(cancel) << name << " " << game;
      EXPECT_TRUE(found || found.error().code == ErrorCode::cancelled) << name << " " << game;
    }
  }
}

TEST_F(Service, TakesAnOptionInEachLanguagesSpelling) {
  const auto tree = [&](const char* key) {
    return ask(Json{{"ask", "tree"}, {key, true}}.dump(), "ox./o.x/x.o").value();
  };
  EXPECT_EQ(tree("alpha-beta"), tree("alphaBeta"));
  EXPECT_EQ(tree("alpha-beta"), tree("alpha_beta"));
  EXPECT_NE(tree("alpha-beta"), tree("weak"));
}

TEST_F(Service, NamesWhatIsWrongWithAQuestion) {
  EXPECT_EQ(refusal(R"({"ask": "guess"})"), "ask: 'guess' is no operation");
  EXPECT_EQ(refusal(R"({"ask": "move", "levle": 3})"), "'levle' is not an option");
  EXPECT_THAT(refusal(R"({"ask": "move", "level": 12})"), HasSubstr("level: "));
  EXPECT_THAT(refusal(R"({"ask": "solve", "weak": "no"})"), HasSubstr("true or false"));
  EXPECT_THAT(refusal(R"({"ask": "solve", "seconds": -1})"), HasSubstr("not negative"));
  EXPECT_THAT(refusal(R"({"ask": "explain", "move": 4})"), HasSubstr("as a string"));
  EXPECT_THAT(refusal("[1]"), HasSubstr("not an object"));
  EXPECT_THAT(refusal(std::string(100'000, '[')), HasSubstr("over 64 brackets"));
}

TEST_F(Service, SpellsAHintForEachFrontEnd) {
  const Error error = ask(R"({"ask": "solve", "game": "connect4"})", "0302").error();
  EXPECT_THAT(message_with_hint(error, FrontEnd::command), HasSubstr("--notation columns0"));
  EXPECT_THAT(message_with_hint(error, FrontEnd::python), HasSubstr(R"(notation="columns0")"));
  EXPECT_THAT(message_with_hint(error, FrontEnd::javascript), HasSubstr(R"(notation: "columns0")"));
  EXPECT_EQ(error_json(error, FrontEnd::page)["offers"].dump(),
            R"([{"label":"Count from 0","options":{"notation":"columns0"}}])");
}

TEST_F(Service, DescribesAPositionAfterAMove) {
  const Json found = ask(R"({"ask": "position", "play": "c3"})", "a1 a2 b2 a3").value();
  EXPECT_EQ(found["result"], "x");
  EXPECT_THAT(found["winning_cells"].get<std::vector<std::string>>(),
              ::testing::UnorderedElementsAre("a1", "b2", "c3"));
}

TEST_F(Service, GivesMirrorImagesOneCanonicalFormAndKeepsTheTurn) {
  const char* canonical = R"({"ask": "position", "canonical": true})";
  EXPECT_EQ(ask(canonical, "a1").value(), ask(canonical, "c3").value());
  EXPECT_NE(ask(canonical, "a1").value(), ask(canonical, "b1").value());
  EXPECT_EQ(ask(canonical, "a1").value()["turn"], "o");
}

}  // namespace
}  // namespace oxo::service
