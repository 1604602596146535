#pragma once

// A recorded minimax search as people read it.

#include <cstdint>
#include <string>

#include "coach/tree/tree.hpp"

namespace oxo::coach {

/// "+8", "0", "−10" or "−∞".
std::string score_text(int score);

/// How much the value that the search returns from a node says. A guess may be a bound as well.
enum class Certainty : std::uint8_t { exact, bound, guess };
Certainty certainty(const Tree& tree, int node);

/// That value: "+8", after a cut "≤ +8", for a guess "≈ +2", and for both "≤ ≈ +2".
std::string value_text(const Tree& tree, int node);

/// What the search does at `step`, and why.
std::string step_text(const Tree& tree, int step);

/// What alpha and what beta mean at `step`.
std::string alpha_text(const Tree& tree, int step);
std::string beta_text(const Tree& tree, int step);

}  // namespace oxo::coach
