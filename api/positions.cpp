#include <oxo/notation.hpp>

#include "api/convert.hpp"
#include "api/status.hpp"
#include "service/position.hpp"

using namespace oxo;
using namespace oxo::api;

oxo_status oxo_read(const char* game, const char* text, const char* notation, int32_t turn,
                    oxo_position* position) {
  return guarded([&] {
    require(position != nullptr, "the position is a null pointer");
    *position = to_c(record_from_c(game, text, notation, turn).position());
  });
}

oxo_status oxo_play(oxo_position* position, const char* move) {
  return guarded([&] {
    require(move != nullptr, "the move is a null pointer");
    const Position before = from_c(position);
    *position = to_c(before.play(need(parse_move(before, move))));
  });
}

oxo_status oxo_describe(const oxo_position* position, oxo_description* description) {
  return guarded([&] {
    require(description != nullptr, "the description is a null pointer");
    const Position given = from_c(position);
    description->is_over = given.is_over();
    description->winner = to_c(given.winner());
    description->move_count = 0;
    for (const Move move : given.moves())
      description->moves[description->move_count++] = to_c(given.game(), move);
    copy_text(to_string(given.game()), description->game);
    copy_text(to_string(given), description->board);
  });
}

oxo_status oxo_winning_cells(const oxo_position* position, oxo_move* cells, int32_t* count) {
  return guarded([&] {
    require(cells != nullptr && count != nullptr, "the cells or the count are a null pointer");
    const Position given = from_c(position);
    *count = 0;
    for (const Cell cell : given.winning_cells()) cells[(*count)++] = to_c(given.game(), cell);
  });
}

oxo_status oxo_canonical(oxo_position* position) {
  return guarded([&] { *position = to_c(service::canonical_image(from_c(position))); });
}
