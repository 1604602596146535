#pragma once

// Reasons and reviews for the terminal.

#include <string>

#include "coach/review.hpp"

namespace oxo::cli {

/// `text` broken to the screen's width, with a line end after each line.
std::string paragraph(std::string_view text);

/// The reason drawn on the board, and then in words.
std::string reason_report(const Position& position, const coach::Reason& reason);

/// The lessons, a line for each other mistake, and a summary. The first `drawn` lessons get a
/// board.
std::string review_report(const coach::Match& match, const coach::Review& review, int drawn);

}  // namespace oxo::cli
