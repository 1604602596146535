// Finds the board in a screenshot or a photograph and reads it. docs/screenshots.md has the method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <oxo/game.hpp>
#include <oxo/result.hpp>
#include <string>
#include <vector>

#include "vision/image.hpp"
#include "vision/imgproc/homography.hpp"

namespace oxo::vision {

/// Where a board's cells lie, in the image's pixels.
struct Lattice {
  int columns = 0;
  int rows = 0;
  Homography plane;  ///< From columns and rows, counted from the top left.
  /// The cells' corners, row by row from the top, if they stray from the plane as a pen does.
  std::vector<Point> vertices;

  Point vertex(int column, int row) const;
  Quad corners() const;
  Quad corners_of(Cell cell) const;
  Box box_of(Cell cell) const;
};

using Rgb = std::array<std::uint8_t, 3>;

/// The colours of X's and O's discs, as far as they have been seen.
using DiscColours = std::array<std::optional<Rgb>, 2>;

/// How the border of a cell looks: the part that holds its lines and no mark.
struct Border {
  double light = 0;     ///< Its brightest tone, from 0 to 255.
  double contrast = 0;  ///< The span of its tones.
};

/// What is drawn, legal or not.
struct Reading {
  Lattice lattice;
  Box box;                                  ///< The area that the cells cover, within the image.
  bool gravity = false;                     ///< It holds discs, or is shaped like Connect Four.
  std::vector<std::optional<Side>> stones;  ///< In Game::index order: rows from the bottom.
  double confidence = 0;                    ///< From 0 to 1: that of the least certain decision.
  DiscColours disc_colours;
  bool detected = true;         ///< False if the caller said where the board is.
  std::vector<Border> borders;  ///< In the order of `stones`.
  std::string doubt;            ///< Why it is only a guess. Only `guess_board` leaves any.
  std::vector<Cell> doubtful;   ///< The cells that the doubt is about, if it is about cells.
};

/// Finds and reads the largest board. Fails, with the reason, if there is none or in doubt.
/// Of two disc colours the more numerous is X; on a tie, that of the bottom row's leftmost disc.
Result<Reading> read_board(const Image& image);

/// Refuses a box that leaves the image or is too small for the cells of `game`.
Result<void> check_box(const Image& image, Box box, Game game);

/// Reads the cells of `game` that fill `box`, without looking for a board.
Result<Reading> read_box(const Image& image, Box box, Game game);

/// Refuses corners that are far outside the image, or enclose too little for the cells of `game`.
/// They may come in any order, and are returned clockwise from the top left.
Result<Quad> check_corners(const Image& image, Quad corners, Game game);

/// As `read_board`, but a board in doubt is returned too, for a person to correct.
Result<Reading> guess_board(const Image& image);

/// The same for the cells of `game` within `corners`, which have been checked.
Reading guess_board(const Image& image, const Quad& corners, Game game);

/// Turns a reading's doubt into a failure.
Result<Reading> beyond_doubt(Reading reading);

/// Reads a board again where it was, in a few milliseconds. Fails if it has gone or moved, if
/// something covers a cell, or if a mark is half drawn. Discs keep the sides they had in `known`.
/// A dimmed board is still read: see `is_dimmed`.
Result<Reading> reread_board(const Image& image, const Reading& known);

/// Whether a dark or pale scrim has been laid over a board since it was read as `clear`.
bool is_dimmed(const Reading& now, const Reading& clear);

/// Gives each disc the side that its colour had earlier, and remembers colours not now in sight.
Reading keeping_sides(Reading reading, const DiscColours& earlier);

/// The game that is played on a board: `given`, if that has its size, or else three in a row on 3x3
/// and four on anything larger.
Result<Game> game_of(const Reading& reading, std::optional<Game> given);

/// `X,Y,W,H`.
std::string to_string(Box box);

/// The board's rows from the top: `xo./.x./...`.
std::string to_string(const Reading& reading);

/// The image with the cells, and what was read in each, drawn over it.
Image annotated(Image image, const Reading& reading);

}  // namespace oxo::vision
