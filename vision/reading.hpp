// Finds the board in a screenshot or a photograph and reads it. docs/screenshots.md has the method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <oxo/game.hpp>
#include <oxo/result.hpp>
#include <span>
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
  bool on_crossings = false;  ///< The board's lines run through the cells' middles.

  Point vertex(int column, int row) const;
  Quad corners() const;
  Quad corners_of(Cell cell) const;
  Box box_of(Cell cell) const;
};

using Rgb = std::array<std::uint8_t, 3>;

/// The colours of X's and O's discs, as far as they have been seen.
using DiscColours = std::array<std::optional<Rgb>, 2>;

/// What is on each cell, in Game::index order: rows from the bottom.
using Stones = std::span<const std::optional<Side>>;

/// What is drawn, legal or not.
struct Reading {
  Lattice lattice;
  Box box;                                  ///< The area that the cells cover, within the image.
  bool gravity = false;                     ///< It holds discs, or is shaped like Connect Four.
  std::vector<std::optional<Side>> stones;  ///< In Game::index order: rows from the bottom.
  double confidence = 0;                    ///< From 0 to 1: how far ahead of the next board.
  DiscColours disc_colours;
  bool has_fixed_sides = true;  ///< They are X and O, or Black and White, and not just any colours.
  std::string doubt;            ///< Why it is only a guess. Only `guess_board` leaves any.
  std::vector<Cell> doubtful;   ///< The cells that the doubt is about, if it is about cells.
};

/// Finds and reads the largest board. Fails, with the reason, if there is none or in doubt.
/// Black is X. Of two disc colours the more numerous is; on a tie, that of the bottom row's
/// leftmost.
Result<Reading> read_board(const Image& image);

/// Refuses a box that leaves the image or is too small for the cells of `game`.
Result<void> check_box(const Image& image, Box box, Game game);

/// Reads the cells of `game` that fill `box`, without looking for a board.
Result<Reading> read_box(const Image& image, Box box, Game game);

/// Refuses corners that are far outside the image, or enclose too little for the cells of `game`.
/// They may come in any order, and are returned clockwise from the top left.
Result<Quad> check_corners(const Image& image, Quad corners, Game game);

/// As `read_board`, but a board in doubt is returned too, for a person to correct. With a `game`,
/// its gravity holds for a board of its size.
Result<Reading> guess_board(const Image& image, std::optional<Game> game = std::nullopt);

/// The same for the cells of `game` within `corners`, which have been checked.
Reading guess_board(const Image& image, const Quad& corners, Game game);

/// Turns a reading's doubt into a failure.
Result<Reading> beyond_doubt(Reading reading);

/// The game that is played on a board: `given`, if that has its size, or else three in a row on
/// 3x3, five on a gomoku board, and four on any other.
Result<Game> game_of(const Reading& reading, std::optional<Game> given);

/// `X,Y,W,H`.
std::string to_string(Box box);

/// The board's rows from the top: `xo./.x./...`.
std::string to_string(const Reading& reading);

/// The image with the cells, and what was read in each, drawn over it.
Image annotated(Image image, const Reading& reading);

}  // namespace oxo::vision
