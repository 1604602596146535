#pragma once

#include <array>

namespace oxo::gravity {

/// Good moves differ for the attacker and the defender, and for the side that would move last.
inline constexpr int role_count = 4;
constexpr int role_of(int empty_cells, int target) {
  return (target > 0 ? 2 : 0) + empty_cells % 2;
}

/// MoveFeatures says what they are.
inline constexpr int feature_count = 10;
using Features = std::array<int, feature_count>;
using FeatureWeights = std::array<Features, role_count>;

/// Threats first, then the centre. Learning starts from these.
inline constexpr Features plain_weights{400, 250, 300, 0, 0, 0, 0, 0, -40, 0};

/// Learned by bench/gravity/tune.cpp.
inline constexpr FeatureWeights learned_weights{{
    {509, 339, 489, 85, -104, -46, -485, -38, -57, 58},
    {471, 322, 227, 232, -127, -187, -775, 75, -57, 19},
    {483, 540, 299, -46, -79, 4, -547, -14, -61, 14},
    {585, 333, 426, -17, -75, -10, -728, 102, -59, 39},
}};

/// The weights are learned from short searches. In long ones the centre is worth more.
inline constexpr int opening_plies = 19;
inline constexpr int off_centre_feature = 8;
inline constexpr int opening_off_centre_weight = -40;

}  // namespace oxo::gravity
