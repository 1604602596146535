#include "vision/cells/marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/notation.hpp>

#include "vision/lattice.hpp"
#include "vision/network/network.hpp"

namespace oxo::vision {
namespace {

/// A plain circle is an empty round tile, unless the board has empty cells of another shape, or
/// just as many circles as it lacks noughts.
bool are_circles_noughts(const std::vector<Probabilities>& cells) {
  const int circles = count_of(cells, CellClass::round);
  const int lead = count_of(cells, CellClass::x, 0.5) - count_of(cells, CellClass::o, 0.5);
  return circles > 0 &&
         (count_of(cells, CellClass::blank) > 0 || (lead > 1 && std::abs(lead - circles) <= 1));
}

struct Decision {
  std::optional<Side> stone;
  double confidence;
};

Decision decide(const Probabilities& shares, bool solid_noughts) {
  const double x = probability_of(shares, CellClass::x);
  const double o = probability_of(shares, CellClass::o) +
                   (solid_noughts ? probability_of(shares, CellClass::round) : 0);
  const double other = probability_of(shares, CellClass::other);
  const double empty = 1 - x - o - other;
  if (empty >= std::max(x, o)) return {std::nullopt, empty};
  // On a board, an ambiguous shape is far more often an unusual mark than a stray letter.
  return {x > o ? Side::x : Side::o, std::max(x, o) / (x + o + empty + other / 5)};
}

}  // namespace

std::string subject_of(const std::vector<Cell>& cells) {
  if (cells.size() == 1) return fmt::format("cell {} is", to_string(cells[0]));
  if (cells.size() > 9) return fmt::format("{} cells are", cells.size());
  std::string names = to_string(cells[0]);
  for (std::size_t at = 1; at < cells.size(); ++at) {
    names += fmt::format("{}{}", at + 1 < cells.size() ? ", " : " and ", to_string(cells[at]));
  }
  return fmt::format("cells {} are", names);
}

int count_of(const std::vector<Probabilities>& cells, CellClass content, double certainty) {
  return static_cast<int>(std::ranges::count_if(cells, [&](const Probabilities& shares) {
    return probability_of(shares, content) > certainty;
  }));
}

Probabilities classify(Pyramid& pyramid, const Homography& window) {
  constexpr double settled = 0.98;  // After two passes as sure as this, more would change nothing.
  const Patch patch = cell_patch(pyramid, window);
  std::array<float, class_count> mean_logits{};
  Probabilities shares;
  for (int count = 1; count <= Symmetry::count; ++count) {
    const std::vector<float> logits =
        classifier().run(Symmetry(Symmetry::count - count).apply(patch)).values;
    for (int kind = 0; kind < class_count; ++kind) {
      mean_logits[kind] += (logits[kind] - mean_logits[kind]) / static_cast<float>(count);
    }
    shares = softmax(mean_logits);
    if (count > 1 && std::ranges::max(shares) > settled) break;
  }
  return shares;
}

std::vector<Probabilities> classify_cells(Pyramid& pyramid, const Lattice& lattice) {
  std::vector<Probabilities> cells;
  for (const Cell cell : cells_of(lattice)) {
    cells.push_back(classify(pyramid, window_of(lattice, cell)));
  }
  return cells;
}

Contents read_marks(const Lattice& lattice, const std::vector<Probabilities>& cells) {
  const bool solid_noughts = are_circles_noughts(cells);
  Contents contents{.confidence = 1};
  for (const Probabilities& shares : cells) {
    contents.stones.push_back(decide(shares, solid_noughts).stone);
  }
  const auto lead =
      std::ranges::count(contents.stones, Side::x) - std::ranges::count(contents.stones, Side::o);
  // Counts that no game produces are more often misread than drawn, so they need more proof.
  const double needed = std::abs(lead) <= 1 ? 0.85 : 0.97;
  auto shares = cells.begin();
  for (const Cell cell : cells_of(lattice)) {
    const double confidence = decide(*shares++, solid_noughts).confidence;
    if (confidence < needed) contents.doubtful.push_back(cell);
    contents.confidence = std::min(contents.confidence, confidence);
  }
  if (!contents.doubtful.empty()) {
    contents.doubt = subject_of(contents.doubtful) + " not clearly X, O or empty";
  }
  return contents;
}

}  // namespace oxo::vision
