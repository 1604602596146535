#include "jobs/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <oxo/internal/requirements.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "jobs/fields.hpp"
#include "service/json.hpp"

namespace oxo::jobs {
namespace {

constexpr int ledger_version = 1;
constexpr double max_memory_mib = 1 << 30;
constexpr double max_bytes = 1e18;

struct ClaimWord {
  std::string_view word;
  int score;
  std::optional<bool> is_reached;
};

constexpr std::array<ClaimWord, 6> claim_words{{{"win", 1, true},
                                                {"no-win", 1, false},
                                                {"win?", 1, {}},
                                                {"no-loss", 0, true},
                                                {"loss", 0, false},
                                                {"no-loss?", 0, {}}}};

std::string stones_text(const Position& position, Side side) {
  std::string text;
  for (int index = 0; index < position.game().cells(); ++index) {
    const Cell cell = position.game().cell(index);
    if (position.at(cell) == side) text += (text.empty() ? "" : ",") + to_string(cell);
  }
  return text.empty() ? "-" : text;
}

Result<Position> parse_stones(Game game, std::string_view of_x, std::string_view of_o) {
  const Position empty(game);
  std::vector<std::optional<Side>> board(game.cells());
  for (const auto& [side, text] : {std::pair{Side::x, of_x}, {Side::o, of_o}}) {
    if (text == "-") continue;
    for (const std::string_view name : split(text, ",")) {
      const Result<Move> cell = parse_move(empty, name);
      if (!cell) return tl::unexpected(cell.error());
      if (std::exchange(board[game.index(*cell)], side)) {
        return fail(to_string(*cell) + " is there twice");
      }
    }
  }
  return Position::from_board(game, board, Side::x).and_then([](const Position& position) {
    return require_unfinished(position).map([&] { return position; });
  });
}

std::optional<std::uint64_t> amount_in(std::string_view text, double least, double most) {
  std::uint64_t amount = 0;
  const bool is_number =
      has_only(text, digits) &&
      std::from_chars(text.data(), text.data() + text.size(), amount).ec == std::errc();
  const auto size = static_cast<double>(amount);
  return is_number && least <= size && size <= most ? std::optional(amount) : std::nullopt;
}

Result<Ledger::Line> parse_line(Game game, const std::vector<std::string_view>& fields) {
  const auto claim =
      std::ranges::find(claim_words, fields.size() < 3 ? "" : fields[2], &ClaimWord::word);
  const bool is_whole =
      claim != claim_words.end() &&
      (claim->is_reached ? fields.size() == 3 || fields.size() == 8 : fields.size() == 5);
  if (!is_whole) return fail("this is not a whole line of a ledger");
  const Result<Position> position = parse_stones(game, fields[0], fields[1]);
  if (!position) return tl::unexpected(position.error());

  Ledger::Line line{*position, claim->score, claim->is_reached};
  if (fields.size() == 3) return line;
  const auto nodes = amount_in(fields[3], 0, max_nodes);
  const auto milliseconds = amount_in(fields[4], 0, 1000 * max_seconds);
  if (!nodes || !milliseconds) return fail("a number is damaged");
  line.work = {*nodes, static_cast<double>(*milliseconds) / 1000};
  if (fields.size() == 5) return line;

  const auto memory_mib = amount_in(fields[5], 1, max_memory_mib);
  const auto bytes = amount_in(fields[6], 1, max_bytes);
  const auto hash = parse_hash(fields[7]);
  if (!memory_mib || !bytes || !hash) return fail("a number or the hash is damaged");
  line.work->fingerprint = {*memory_mib, *bytes, *hash};
  return line;
}

}  // namespace

Ledger::Line line_of(const JobResult& result) {
  const search::Window window = result.job.window;
  Ledger::Line line{result.job.position, window.beta, {}, {{result.nodes, result.seconds}}};
  if (!window.is_answered_by(result.bounds)) return line;
  line.is_reached = result.bounds.lower >= window.beta;
  line.work->fingerprint = result.fingerprint;
  return line;
}

std::string to_line(const Ledger::Line& line) {
  const auto claim = std::ranges::find_if(claim_words, [&](const ClaimWord& word) {
    return word.score == line.score && word.is_reached == line.is_reached;
  });
  std::string text = fmt::format("{} {} {}", stones_text(line.position, Side::x),
                                 stones_text(line.position, Side::o), claim->word);
  if (!line.work) return text;
  text += fmt::format(" {} {:.0f}", line.work->nodes, 1000 * line.work->seconds);
  const auto& proof = line.work->fingerprint;
  if (!proof) return text;
  return fmt::format("{} {} {} {}", text, proof->memory_mib, proof->bytes, hash_text(proof->hash));
}

std::string to_text(const Ledger& ledger) {
  service::Json heading{{"oxo_ledger", ledger_version}};
  heading.update(service::board_json(ledger.root));
  std::string text = service::to_line(heading) + "\n";
  for (const Ledger::Line& line : ledger.lines) text += to_line(line) + "\n";
  return text;
}

Result<Ledger> parse_ledger(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  const Result<Position> root =
      Fields::parse(lines[0], "ledger", ledger_version).and_then(&Fields::position);
  if (!root) return tl::unexpected(root.error());
  if (const auto sound = require_proofs(root->game()); !sound) return tl::unexpected(sound.error());

  Ledger ledger{*root};
  for (std::int64_t number = 2; number <= std::ssize(lines); ++number) {
    const std::vector<std::string_view> fields = words(lines[number - 1], whitespace);
    if (fields.empty()) continue;
    Result<Ledger::Line> line = parse_line(root->game(), fields);
    if (!line) return fail(fmt::format("line {}: {}", number, line.error().message));
    line->number = number;
    ledger.lines.push_back(*line);
  }
  return ledger;
}

}  // namespace oxo::jobs
