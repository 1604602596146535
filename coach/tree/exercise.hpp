#pragma once

// A tree whose values a student fills in, and whose cuts the student chooses.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "coach/tree/drawing.hpp"

namespace oxo::coach {

/// By path: a value, or none for a cut.
using Answers = std::map<std::string, std::optional<int>>;

struct Mark {
  std::string path;
  std::string fault;  ///< A hint, which is empty for a right answer.
};

struct Marking {
  std::vector<Mark> marks;  ///< In the order in which the search settles them.
  std::string summary;
};

class Exercise {
 public:
  /// Refuses a tree that is too large to record. By default it has the levels that fit a lesson.
  static Result<Exercise> create(const Position& position, const TreeOptions& options,
                                 std::optional<int> levels = {});

  /// The tree without pruning, since its shape would give the cuts away. Only what a board does
  /// not show has a value: a folded position, and an estimate.
  const DrawnNode& sheet() const { return sheet_; }
  const Tree& tree() const { return tree_; }

  std::string task() const;

  /// Every value that an answer could sensibly have, from the highest.
  std::vector<int> choices() const;

  Marking mark(const Answers& answers) const;

 private:
  Exercise(Tree tree, bool alpha_beta, int levels);

  Tree tree_;
  bool alpha_beta_;
  DrawnNode sheet_;
};

}  // namespace oxo::coach
