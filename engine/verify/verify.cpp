// The proof checker. docs/proofs.md has the format, and the argument for each rule.

#include <array>
#include <climits>
#include <oxo/internal/proof_search.hpp>
#include <oxo/notation.hpp>
#include <vector>

#include "engine/verify/claims.hpp"
#include "engine/verify/reader.hpp"
#include "engine/verify/step_checker.hpp"
#include "engine/verify/walker.hpp"

namespace oxo::verify {
namespace {

constexpr std::uint64_t latest_version = 2;

/// What a header may claim. Version 1 has only the first three.
constexpr std::array<ValueRange, 5> ranges{{{Value::loss, Value::loss},
                                            {Value::draw, Value::draw},
                                            {Value::win, Value::win},
                                            {Value::loss, Value::draw},
                                            {Value::draw, Value::win}}};

/// Version 1 has no rings.
enum class Answer : std::uint8_t {
  end,
  premise,
  fork,
  pairing,
  reply_and_pairing,
  with_rings,
  count
};

struct Header {
  std::uint64_t version;
  Position position;
  ValueRange range;
  Cells mover;
  Cells waiter;
};

std::uint64_t read_version(Reader& reader) {
  for (const unsigned char letter : std::string_view("oxoproof")) {
    if (reader.byte() != letter) reader.malformed("this is not a proof that oxo wrote");
  }
  const std::uint64_t version = reader.number(UINT64_MAX, "the version");
  if (version < 1 || version > latest_version) {
    reader.reject(ErrorCode::newer_format,
                  fmt::format("this oxo reads versions 1 to {} of the format, not {}; update it",
                              latest_version, version));
  }
  return version;
}

Game read_game(Reader& reader) {
  const auto columns = static_cast<int>(reader.number(INT_MAX, "the number of columns"));
  const auto rows = static_cast<int>(reader.number(INT_MAX, "the number of rows"));
  const Result<Game> game =
      Game::create(columns, rows, static_cast<int>(reader.number(INT_MAX, "k")));
  if (!game) reader.malformed(game.error().message);
  return game.value_or(Game());
}

Header read_header(Reader& reader) {
  const std::uint64_t version = read_version(reader);
  const Game game = read_game(reader);
  const auto turn = static_cast<Side>(reader.number(2, "the turn"));
  const ValueRange range = ranges[reader.number(version == 1 ? 3 : ranges.size(), "the value")];
  const Cells x = reader.cells(game);
  const Cells o = reader.cells(game);
  if ((x & o).any()) reader.malformed("a cell holds two stones");

  std::vector<std::optional<Side>> board(game.cells());
  for (int cell = 0; cell < game.cells(); ++cell) {
    if (x[cell] || o[cell]) board[cell] = x[cell] ? Side::x : Side::o;
  }
  const Result<Position> position = Position::from_board(game, board, turn);
  if (!position) reader.malformed(position.error().message);
  return {version, position.value_or(Position()), range, turn == Side::x ? x : o,
          turn == Side::x ? o : x};
}

/// Checks the steps in order. Each may cite only those before it, so no argument is circular.
class Checker {
 public:
  Checker(Reader& reader, std::uint64_t version, Game game, Scratch& scratch,
          Walker* walker = nullptr)
      : reader_(reader),
        kinds_(version == 1 ? Answer::with_rings : Answer::count),
        game_(game),
        board_(game),
        claims_(board_, scratch),
        walker_(walker) {}

  void check_steps(std::uint64_t count, const std::atomic<bool>* cancel) {
    while (claims_.size() < count && !reader_.fault()) {
      reader_.enter("step", claims_.size());
      if (cancel != nullptr && *cancel)
        reader_.reject(ErrorCode::cancelled, "the check was cancelled");
      const Claim claim{reader_.number(2, "the kind of claim") == 1, reader_.cells(game_),
                        reader_.cells(game_)};
      check_step(claim);
      if (!claims_.add(claim)) lose_scratch();
    }
  }

  void check_part(const Position& position, const ProofPart& part) {
    reader_.enter("the conclusion");
    const auto [mover, waiter] = stones_of(position);
    const Claim last = cited(1, part.symmetry);
    if (part.is_reached ? !last.covers({part.score > 0, waiter, mover}, 1)
                        : !last.covers({part.score <= 0, mover, waiter}, 0)) {
      reader_.refute("the last step does not show the result");
    }
    check_end();
  }

  void check_conclusion(const Header& header) {
    reader_.enter("the conclusion");
    const bool is_lost = board_.has_line(header.waiter);
    if (board_.has_line(header.mover)) {
      reader_.refute("the side to move has already won");
    } else if (is_lost || (header.mover | header.waiter) == board_.cells) {
      const Value value = is_lost ? Value::loss : Value::draw;
      if (header.range.value() != value) reader_.refute("the game is over, with another result");
    } else {
      check_grounds(header);
    }
    check_end();
  }

 private:
  void check_end() {
    if (reader_.fault() || reader_.is_at_end()) return;
    reader_.malformed("the file goes on after the end of the proof");
  }

  void lose_scratch() {
    reader_.reject(ErrorCode::memory_limit, "there is no room for the claims");
  }

  /// A claim about the opponent counts after one move of the side whose turn it is.
  void check_grounds(const Header& header) {
    const auto [least, most] = header.range;
    if (most != Value::win &&
        !read_citation().covers({most == Value::loss, header.mover, header.waiter}, 0)) {
      reader_.refute("the step cited for the side to move does not show the claimed value");
    }
    if (least != Value::loss &&
        !read_citation().covers({least == Value::win, header.waiter, header.mover}, 1)) {
      reader_.refute("the step cited for the opponent does not show the claimed value");
    }
  }

  Claim read_citation() {
    const std::uint64_t code = reader_.number(UINT64_MAX, "a citation");
    return cited(code / 8, code % 8);
  }

  Claim cited(std::uint64_t back, std::size_t symmetry) {
    if (back == 0) reader_.refute("a step cites itself, which is a cycle");
    if (back > claims_.size()) reader_.refute("a step is cited that does not exist");
    if (symmetry >= board_.images.size()) reader_.malformed("this board has no such symmetry");
    if (reader_.fault()) return {};
    const std::optional<Claim> claim = claims_.image_of(claims_.size() - back, symmetry);
    if (!claim) lose_scratch();
    return claim.value_or(Claim());
  }

  std::vector<StepChecker::Pair> read_pairs() {
    std::vector<StepChecker::Pair> pairs(
        reader_.number(game_.cells() / 2 + 1, "the number of pairs"));
    for (StepChecker::Pair& pair : pairs) pair = {reader_.cell(game_), reader_.cell(game_)};
    return pairs;
  }

  std::vector<Ring> read_rings() {
    std::vector<Ring> rings(reader_.number(game_.cells() / 3 + 1, "the number of rings"));
    for (Ring& ring : rings) {
      ring.resize(reader_.number(game_.cells() + 1, "the length of a ring"));
      for (int& cell : ring) cell = reader_.cell(game_);
    }
    return rings;
  }

  void check_step(const Claim& claim) {
    StepChecker step(board_, claim, reader_);
    std::vector<Answered> answers;
    for (;;) {
      const auto kinds = static_cast<std::uint64_t>(kinds_);
      const auto kind = static_cast<Answer>(reader_.number(kinds, "the kind of answer"));
      if (kind == Answer::end) break;
      Answered answered{step.unanswered()};
      if (kind == Answer::premise) {
        const Claim premise = read_citation();
        step.answer_by_premise(premise);
        if (walker_ != nullptr) answered.reply = first_of(premise.waiter & ~claim.waiter);
      } else if (kind == Answer::fork) {
        answered.reply = reader_.cell(game_);
        step.answer_by_fork(*answered.reply);
      } else {
        if (kind != Answer::pairing) answered.reply = reader_.cell(game_);
        answered.pairs = read_pairs();
        if (kind == Answer::with_rings) answered.rings = read_rings();
        step.answer_by_pairing(answered.reply, *answered.pairs, answered.rings);
      }
      if (walker_ == nullptr) continue;
      answered.moves &= ~step.unanswered();
      answers.push_back(std::move(answered));
    }
    step.finish();
    if (walker_ != nullptr && !reader_.fault()) walker_->visit(claim, answers);
  }

  std::optional<int> first_of(const Cells& cells) const {
    for (int cell = 0; cell < game_.cells(); ++cell) {
      if (cells[cell]) return cell;
    }
    return std::nullopt;
  }

  Reader& reader_;
  Answer kinds_;  ///< The first that the version lacks.
  Game game_;
  Board board_;
  Claims claims_;
  Walker* walker_;
};

Result<Theorem> check_proof(const ByteSource& proof, Scratch& scratch,
                            const std::atomic<bool>* cancel, Walker* walker) {
  Reader reader(proof);
  const Header header = read_header(reader);
  const Game& game = header.position.game();
  if (walker != nullptr && walker->game() != game) {
    reader.reject(ErrorCode::wrong_size, fmt::format("it is about the game {}", to_string(game)));
  }
  const std::size_t steps = reader.number(SIZE_MAX, "the number of steps");
  Checker checker(reader, header.version, game, scratch, walker);
  checker.check_steps(steps, cancel);
  checker.check_conclusion(header);
  if (reader.fault()) return tl::unexpected(*reader.fault());
  return Theorem{header.position, header.range.value(), steps, header.range};
}

}  // namespace
}  // namespace oxo::verify

namespace oxo {

Result<Theorem> verify_proof(const ByteSource& proof, Scratch& scratch,
                             const std::atomic<bool>* cancel) {
  return verify::check_proof(proof, scratch, cancel, nullptr);
}

Result<Position> subject_of_proof(const ByteSource& proof) {
  verify::Reader reader(proof);
  const verify::Header header = verify::read_header(reader);
  if (reader.fault()) return tl::unexpected(*reader.fault());
  return header.position;
}

Result<ProofWalk> walk_proof(const ByteSource& proof, const Position& position, Scratch& scratch,
                             const std::atomic<bool>* cancel) {
  if (position.is_over()) return fail(ErrorCode::game_over, "the game is over there");
  verify::Walker walker(position);
  const Result<Theorem> theorem = verify::check_proof(proof, scratch, cancel, &walker);
  if (!theorem) return tl::unexpected(theorem.error());
  if (walker.walk()) return *walker.walk();
  return fail(ErrorCode::invalid_argument,
              "no step is about that position; a proof follows only its own answers, and ends at a "
              "pairing or a fork");
}

Result<Theorem> verify_proof(std::span<const std::byte> proof, const std::atomic<bool>* cancel) {
  MemoryScratch scratch;
  return verify_proof(source_of(proof), scratch, cancel);
}

Result<void> verify_part(const ByteSource& steps, const Position& position, const ProofPart& part,
                         Scratch& scratch, const std::atomic<bool>* cancel) {
  verify::Reader reader(steps);
  verify::Checker checker(reader, verify::latest_version, position.game(), scratch);
  checker.check_steps(part.steps, cancel);
  checker.check_part(position, part);
  if (reader.fault()) return tl::unexpected(*reader.fault());
  return {};
}

}  // namespace oxo
