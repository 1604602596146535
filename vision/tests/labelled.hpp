#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "vision/lattice.hpp"

namespace oxo::vision {

/// An image file and the truth about it.
struct Sample {
  std::string name;
  std::vector<std::uint8_t> file;
  std::string board;  ///< Rows from the top, with `a` and `b` for discs; empty if there is none.
  Area area;          ///< What the cells cover; empty for a photograph.
};

/// The labelled pictures in `folder`: those of the projects that were set aside, or the rest.
/// Set aside is the third of the projects whose repository's name has the lowest FNV-1a hash.
std::vector<Sample> real_samples(const std::filesystem::path& folder, bool set_aside);

/// Names the discs of a board of `x` and `o` as labels do: `a` is the bottom row's leftmost.
std::string with_disc_letters(std::string board);

Result<Reading> read_file(const Sample& sample);
std::string label_of(const Reading& reading);

/// Every cell has the labelled content, and its centre lies inside the labelled cell.
bool is_exact(const Reading& reading, const Sample& sample);

}  // namespace oxo::vision
