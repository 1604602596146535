// Reads one board again and again, with the help of what it held before.
#pragma once

#include "vision/cells/likeliest.hpp"
#include "vision/track/changes.hpp"
#include "vision/track/mark_memory.hpp"

namespace oxo::vision {

struct TrackerSettings {
  std::optional<Game> game;
  std::optional<Quad> corners;  ///< Of `game`'s cells in the first frame. They have been checked.

  /// The caller watches an app, and trusts only frames that have come to rest. A lone cell that
  /// changes then holds a new mark, whatever it looks like.
  bool is_app_at_rest = false;
};

/// What the caller knows about a frame.
struct Hints {
  std::optional<Cell> tapped;  ///< If this cell has changed, it holds the caller's own mark.
  std::optional<Side> began;
};

class BoardTracker {
 public:
  explicit BoardTracker(TrackerSettings settings) : settings_(settings) {}

  /// The board, where it was or wherever it has moved. It fails if there is none, or in doubt. As
  /// long as a game's stones stay, each keeps its side.
  Result<Reading> look(const Image& frame, const Hints& hints = {});

  /// Whether the latest board had to be searched for.
  bool was_searched_for() const { return latest_ && latest_->was_searched_for; }

  /// The latest board is believed, and later frames are compared with it. `reading` is what `look`
  /// gave, or that with its sides swapped.
  void trust(const Reading& reading);

 private:
  /// All that a frame showed.
  struct Sight {
    Reading reading;
    std::vector<Image> thumbnails;
    Appearance appearance;
    std::vector<Odds> odds;  ///< The network's own.
    double fit = 0;          ///< The log-probability that the lattice is right.
    bool was_searched_for = false;
    std::optional<Side> tapped_side;
  };

  Result<Sight> look_again(Pyramid& pyramid, const Hints& hints);
  Result<Sight> search(Pyramid& pyramid, const Hints& hints);
  Sight compare(Evidence& evidence, Pyramid& pyramid, const Hints& hints) const;
  Odds with_history(Odds odds, int cell) const;
  Likeliest with_changes(std::vector<Odds> odds, const Expectation& expected,
                         const Changes& changes) const;
  double lead_of_x(const Odds& seen, std::optional<Side> likely) const;
  bool is_time_to_search() const;
  int count_unchanged(const std::vector<Image>& cells) const;
  void infer_new_marks(std::vector<Odds>& odds, const std::vector<Odds>& seen, Stones known,
                       std::vector<int> strange, std::optional<int> tapped) const;

  TrackerSettings settings_;
  std::optional<Sight> latest_;
  std::optional<Sight> trusted_;
  Lattice lattice_;  ///< Where the trusted board was last seen.

  /// For each cell, how much likelier than its true content the network has lately found each
  /// other.
  std::vector<Odds> bias_;
  MarkMemory memory_;
  std::optional<Side> own_side_;  ///< Of the marks under the caller's taps in this game.
  bool has_unreadable_marks_ = false;
  std::deque<Appearance> at_moves_;  ///< After each of the last few moves.
  std::vector<int> sightings_;  ///< For each cell, the latest frames in a row that showed a stone.
  int empty_frames_ = 0;        ///< The same for a board with none.
  int misses_ = 0;              ///< The frames in a row that showed no board beyond doubt.
};

}  // namespace oxo::vision
