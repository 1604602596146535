#include <cstdlib>
#include <oxo/internal/score.hpp>

namespace oxo {

std::string to_string(Value value) {
  switch (value) {
    case Value::loss: return "loss";
    case Value::draw: return "draw";
    case Value::win: return "win";
    case Value::unknown: break;
  }
  return "unknown";
}

namespace search {
namespace {

int plies_of(int score, const Position& position) {
  return position.empty_cells() + 1 - std::abs(score);
}

bool can_occur(int score, const Position& position) {
  return score == 0 || (plies_of(score, position) % 2 == 1) == (score > 0);
}

}  // namespace

Bounds bounds_by_rules(const Position& position) {
  const int empty = position.empty_cells();
  if (position.winner()) return {-win_score(empty, 0), -win_score(empty, 0)};
  if (position.is_over()) return {0, 0};
  return {-win_score(empty, 2), win_score(empty, 1)};
}

Bounds tightened(Bounds bounds, const Position& position) {
  while (!can_occur(bounds.lower, position)) ++bounds.lower;
  while (!can_occur(bounds.upper, position)) --bounds.upper;
  return bounds;
}

Evaluation evaluation_of(Bounds bounds, const Position& position) {
  bounds = tightened(bounds, position);
  if (bounds == Bounds{0, 0}) return {Value::draw, {}};
  if (bounds.lower <= 0 && bounds.upper >= 0) return {};

  Evaluation evaluation{bounds.lower > 0 ? Value::win : Value::loss, {}};
  if (bounds.is_exact()) evaluation.plies = plies_of(bounds.lower, position);
  return evaluation;
}

}  // namespace search
}  // namespace oxo
