// Finds the board in a screenshot and reads it. docs/screenshots.md describes the method.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <oxo/game.hpp>
#include <oxo/result.hpp>
#include <string>
#include <vector>

#include "vision/image.hpp"

namespace oxo::vision {

/// Where a board's equal cells lie, in the image's pixels.
struct Lattice {
  int columns = 0;
  int rows = 0;
  double left = 0;
  double top = 0;
  double cell_width = 0;
  double cell_height = 0;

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
};

/// Finds and reads the largest board. Fails, with the reason, if there is none or in doubt.
/// Of two disc colours the more numerous is X; on a tie, that of the bottom row's leftmost disc.
Result<Reading> read_board(const Image& image);

/// Refuses a box that leaves the image or is too small for the cells of `game`.
Result<void> check_box(const Image& image, Box box, Game game);

/// Reads the cells of `game` that fill `box`, without looking for a board.
Result<Reading> read_box(const Image& image, Box box, Game game);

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
