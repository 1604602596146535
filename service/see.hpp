#pragma once

#include <oxo/record.hpp>

#include "service/json.hpp"
#include "service/option.hpp"
#include "vision/reading.hpp"

namespace oxo::service {

/// The numbers of `540,1900`, or of `[540, 1900]`. None if there is anything else.
std::vector<double> pixels_in(std::string_view text);

Result<vision::Quad> parse_corners(std::string_view given);
Option box_option(std::optional<vision::Box>& box);

/// The fields of `oxo see` that say where the board is, and which colour each side has.
void add_place(Json& json, const vision::Reading& reading);

/// What a picture shows, legal or not.
struct Sighting {
  vision::Reading reading;  ///< It may be in doubt.
  Game game;

  /// Fails with no_board if the reading is in doubt.
  Result<void> beyond_doubt() const;
};

/// The board in a picture. It needs no search, so it is apart from the other operations.
struct See {
  std::optional<vision::Box> box;
  std::optional<vision::Quad> corners;

  Options options();

  /// The corners that were given in either way, checked and in order.
  Result<std::optional<vision::Quad>> place_in(const vision::Image& image, Game game) const;

  /// With a box or corners, the default game is tic-tac-toe. It fails with no_board if there is
  /// none.
  Result<Sighting> run(const vision::Image& image, std::optional<Game> game) const;

  /// A guess is never at the top level, where a program could take it for a reading.
  static Json json(const Sighting& sighting);
};

}  // namespace oxo::service
