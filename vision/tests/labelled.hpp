#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "testkit/screens/screens.hpp"
#include "vision/lattice.hpp"

namespace oxo::vision {

/// An image file and the truth about it.
struct Sample {
  std::string name;
  std::vector<std::uint8_t> file;
  std::string board;  ///< Rows from the top; empty if there is none.
  Area area;          ///< What the cells cover, if that is known.
  std::string kind;   ///< `grid`, `connect4`, `gomoku`, `paper`, `rack` or `none`.
};

/// The pictures that `manifest.tsv` in `folder` lists. docs/screenshots.md has its columns.
std::vector<Sample> real_samples(const std::filesystem::path& folder);

std::string rows_of(const screens::Board& board);

/// Nothing in a picture says which of two colours is X, unless they are black and white stones.
bool shows(const Reading& reading, std::string_view board);

Result<Reading> read_file(const Sample& sample);

/// Every cell has the labelled content, and its centre lies inside the labelled cell.
bool is_exact(const Reading& reading, const Sample& sample);

}  // namespace oxo::vision
