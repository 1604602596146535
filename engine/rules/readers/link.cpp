// Links that hold a game: those of oxo's own page, and of Pascal Pons's Connect Four solver.

#include <fmt/core.h>

#include <charconv>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "engine/rules/readers/readers.hpp"

namespace oxo::readers {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view hex = text.substr(i + 1, 2);
    unsigned char byte = text[i] == '+' ? ' ' : text[i];
    if (byte == '%' && hex.size() == 2 && has_only(hex, "0123456789abcdef")) {
      std::from_chars(hex.data(), hex.data() + hex.size(), byte, 16);
      i += 2;
    }
    plain += static_cast<char>(byte);
  }
  return plain;
}

std::string field(std::string_view query, std::string_view name, std::string_view otherwise = "") {
  for (const std::string_view pair : split(query, "&#")) {
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return percent_decoded(pair.substr(name.size() + 1));
    }
  }
  return std::string(otherwise);
}

Result<Record> read_in_game(const std::string& text, Result<Game> game, const ReadOptions& options,
                            bool is_own) {
  if (is_link(folded(text))) return fail(ErrorCode::bad_notation, "the link holds another link");
  return game.and_then([&](Game named) { return agreed_game(named, options.game); })
      .and_then([&](Game agreed) {
        if (is_own && !options.turn) return read_link_start(text, agreed);
        return read_record(text, {.game = agreed, .turn = options.turn, .began = options.began});
      });
}

// docs/web.md has the format.
Result<Record> read_own_link(std::string_view query, const ReadOptions& options) {
  const auto version = parse_number(field(query, "v"));
  if (version > 1)
    return fail(ErrorCode::newer_format, "a later release of oxo made this link; upgrade oxo");
  const auto undone = parse_number(field(query, "undone", "0"));
  if (version != 1 || !undone)
    return fail(ErrorCode::bad_notation, "the link is damaged; copy all of it");

  return read_in_game(field(query, "start"), parse_game(field(query, "game", "3,3,3")), options,
                      true)
      .and_then([&](const Record& opening) {
        std::vector<std::string> names;
        for (const Move move : opening.moves) names.push_back(to_string(move));
        const std::string moves = field(query, "moves");
        for (const std::string_view name : words(moves, ", ")) names.emplace_back(name);
        return play_moves(opening.start, names);
      })
      .and_then([&](Record record) -> Result<Record> {
        if (*undone > std::ssize(record.moves))
          return fail(ErrorCode::bad_notation, "the link takes back more moves than it has");
        record.moves.resize(record.moves.size() - *undone);
        return record;
      });
}

Result<Record> read_whole_link(std::string_view link, const ReadOptions& options) {
  const auto after = [&](char mark) {
    return link.substr(std::min(link.find(mark), link.size() - 1) + 1);
  };
  if (!field(after('#'), "v").empty()) return read_own_link(after('#'), options);
  if (has(link.substr(0, link.find('?')), "connect4.gamesolver.org")) {
    return read_in_game(field(after('?'), "pos"), parse_game("connect4"), options, false);
  }
  return fail(
      ErrorCode::bad_notation,
      fmt::format("{} holds no game that oxo knows how to read, and nothing is fetched; give "
                  "a link of oxo's page or of connect4.gamesolver.org",
                  quote(link)));
}

}  // namespace

bool is_link(std::string_view text) {
  return has(text, "://") || has(text, "#v=") || has(text, "gamesolver.org");
}

// A link that was copied from a sentence may end in its punctuation, but a board has dots of its
// own.
Result<Record> read_link(std::string_view text, const ReadOptions& options) {
  text = trimmed(text);
  Result<Record> as_given = read_whole_link(text, options);
  for (int marks = 0;
       !as_given && marks < 4 && has_any(text.substr(text.size() - 1), ".,;:!?)]>'\""); ++marks) {
    text.remove_suffix(1);
    if (auto record = read_whole_link(text, options)) return record;
  }
  return as_given;
}

}  // namespace oxo::readers

oxo::Result<oxo::Record> oxo::read_link_start(std::string_view text, Game game) {
  for (const Side turn : {Side::x, Side::o}) {
    if (auto record = read_record(text, {game, turn})) return record;
  }
  return read_record(text, {game});
}
