// Samples for the board network: lattices that are right, a row too long or short, or out of place.
#include <algorithm>

#include "train/generators/vision/samplers.hpp"

namespace oxo::train {
namespace {

using namespace vision;

enum Content : std::int8_t { unknown = -1, empty, x, o, unclear };

class CellSampler {
 public:
  CellSampler(Shot& shot, const std::optional<BoardNetwork>& network, Shard& shard)
      : shot_(shot), rng_(shot.rng), board_(shot.board), network_(network), shard_(shard) {}

  void take() {
    if (!shot_.photo.board) {
      const int side = rng_.pick({3, 3, 3, 4, 7, 10});
      if (shot_.photo.screen.keypad && !shot_.photo.screen.cover) {
        add_false_lattice(shot_.plane, {3, 3});
      } else {
        add_false_lattice(
            onto(zoomed(shot_.anywhere(), 3.0 / side)) * shift(-side / 2.0, -side / 2.0),
            {side, side});
      }
      return;
    }
    add_board(any_extent());
    if (!rng_.chance(board_.is_gomoku() ? 0.7 : 0.12)) return;
    // On a gomoku board this confuses the squares between the lines with the crossings.
    const int more = rng_.pick({-1, 1});
    const int down = board_.is_gomoku() || rng_.chance(0.4) ? more : 0;
    const int right = board_.is_gomoku() || down == 0 || rng_.chance(0.5) ? more : 0;
    add_false_lattice(shot_.plane * shift(-right / 2.0, -down / 2.0),
                      {std::max(3, board_.columns + right), std::max(3, board_.rows + down)});
  }

 private:
  struct Item {
    Place place;
    Homography window;
    Content content = unknown;
    std::int8_t inside = -1;
  };

  /// The cells that a lattice takes for the board.
  Box any_extent() {
    Box box{0, 0, board_.columns, board_.rows};
    if (!rng_.chance(board_.is_gomoku() ? 0.4 : 0.25)) return box;
    const int step = rng_.pick({-1, 1});
    if (board_.is_gomoku() && rng_.chance(0.6)) {
      return {step, step, box.width - 2 * step, box.height - 2 * step};
    }
    const bool is_upright = rng_.chance(0.65);
    int& start = is_upright ? box.y : box.x;
    int& length = is_upright ? box.height : box.width;
    if (length + step < 3 || rng_.chance(length == 3 ? 0.6 : 0.15)) {
      start += step;
    } else {
      length += step;
      if (rng_.chance(0.6)) start -= step;
    }
    return box;
  }

  Content content_of(int index) const {
    const double hidden = shot_.hidden_share(zoomed_cell(index));
    if (hidden > 0.1) return hidden > 0.35 ? unclear : unknown;
    if (shot_.half_drawn && board_.gravity) {  // The disc is a cell and a half above its place.
      const int above = *shot_.half_drawn - index;
      if (above == 0) return empty;
      if (above == board_.columns || above == 2 * board_.columns) return unclear;
    }
    if (index == shot_.half_drawn) return unclear;
    return board_.cells[index] == '.' ? empty : board_.cells[index] == 'x' ? x : o;
  }

  Homography zoomed_cell(int index) const {
    return shot_.cell(index) * onto(zoomed(unit_square, 0.85));
  }

  /// Up to `most` cells of a lattice, and `of_ring` round it. Those for which `is_rare` holds may
  /// take up to half of the places.
  std::vector<Place> choose_places(Size cells, int most, int of_ring, auto is_rare) {
    std::vector<std::pair<double, Place>> within;
    std::vector<std::pair<double, Place>> ring;
    int rare = 0;
    for (int at = 0; at < cells.area(); ++at)
      rare += is_rare(Place{at % cells.width, at / cells.width});
    const double rare_odds = cells.area() > 64 && rare > 0
                                 ? std::max(1.0, rng_.scale(0.3, 1.5) * cells.area() / rare)
                                 : 1;
    for (int row = -1; row <= cells.height; ++row) {
      for (int column = -1; column <= cells.width; ++column) {
        const Place place{column, row};
        if (place.is_within(cells)) {
          within.emplace_back(rng_.between(0, 1) / (is_rare(place) ? rare_odds : 1), place);
        } else if (Place{column, 0}.is_within(cells) || Place{0, row}.is_within(cells)) {
          ring.emplace_back(rng_.between(0, 1), place);
        }
      }
    }
    std::vector<Place> places;
    for (const auto& [all, count] : {std::pair{&within, most}, {&ring, of_ring}}) {
      std::ranges::sort(*all, {}, &std::pair<double, Place>::first);
      all->resize(std::min<std::size_t>(all->size(), count));
      for (const auto& [key, place] : *all) places.push_back(place);
    }
    return places;
  }

  void add_board(const Box& extent) {
    const Size all{board_.columns, board_.rows};
    const Point middle{all.width / 2.0, all.height / 2.0};
    const double reach = rng_.between(0, rng_.pick({0.05, 0.1, 0.1, 0.16}));
    const Homography to_middle = shift(middle.x - 0.5, middle.y - 0.5);
    const Homography plane =
        shot_.jittered(shot_.plane * to_middle, reach, middle.x) * to_middle.inverse();
    // Given only the corners of a board, a reader has to take its cells for equal.
    const bool follows_mesh = all.width <= 6 && rng_.chance(0.7);
    const auto on_board = [&](Place place) {
      return Place{place.column + extent.x, place.row + extent.y};
    };
    const auto index_of = [&](Place place) { return place.row * all.width + place.column; };
    const auto is_stone = [&](Place place) {
      return on_board(place).is_within(all) && board_.cells[index_of(on_board(place))] != '.';
    };
    const Size cells{extent.width, extent.height};
    const bool is_whole = extent == Box{0, 0, all.width, all.height};
    std::vector<Item> items;
    for (const Place place :
         choose_places(cells, board_.gravity ? 30 : 22, is_whole ? 2 : 5, is_stone)) {
      const Place cell = on_board(place);
      Item& item = items.emplace_back(Item{place, plane * shift(cell.column, cell.row)});
      item.inside = cell.is_within(all) ? 1 : 0;
      if (!cell.is_within(all) || !place.is_within(cells)) continue;
      item.content = content_of(index_of(cell));
      if (follows_mesh) item.window = shot_.jittered(shot_.cell(index_of(cell)), reach * 0.7, 0.9);
    }
    const bool has_stones = std::ranges::any_of(
        items, [](const Item& item) { return item.content == x || item.content == o; });
    write(items, cells,
          {1, static_cast<std::int8_t>(has_stones ? shot_.photo.screen.lettered : -1),
           board_.gravity});
  }

  void add_false_lattice(const Homography& plane, Size cells) {
    const auto is_by_stone = [&](Place place) {
      return place.is_within({board_.columns, board_.rows}) &&
             board_.cells[place.row * board_.columns + place.column] != '.';
    };
    std::vector<Item> items;
    for (const Place place : choose_places(cells, board_.gravity ? 30 : 22, 0, is_by_stone)) {
      items.push_back({place, shot_.jittered(plane * shift(place.column, place.row), 0.03, 0.9)});
    }
    write(items, cells, {0, -1, -1});
  }

  /// `labels` are for CellOutputs' `aligned`, `lettered` and `rack`.
  void write(const std::vector<Item>& items, Size cells, const std::array<std::int8_t, 3>& labels) {
    std::vector<float> embeddings;
    std::vector<Place> places;
    for (const Item& item : items) {
      const Patch patch = cell_patch(shot_.pyramid, item.window);
      if (shard_.samples() == 0 && places.empty()) shard_.add("constant.channels", patch.channels);
      shard_.add("item.patch", patch.values, {patch.height, patch.width, patch.channels});
      shard_.add("item.place", place_features(item.place, cells, Symmetry(0)));
      shard_.add("item.content", static_cast<std::int8_t>(item.content));
      shard_.add("item.inside", item.inside);
      places.push_back(item.place);
      if (network_) std::ranges::copy(network_->embed(patch), std::back_inserter(embeddings));
    }
    if (network_) {
      for (const CellOutputs& outputs : network_->compare(embeddings, places, cells, Symmetry(0))) {
        shard_.add("item.engine_output", outputs.stone);
      }
    }
    shard_.add("sample.labels", labels);
    shard_.end_sample(static_cast<int>(items.size()));
  }

  Shot& shot_;
  Rng& rng_;
  const screens::Board& board_;
  const std::optional<BoardNetwork>& network_;
  Shard& shard_;
};

}  // namespace

void sample_cells(Shot& shot, const std::optional<BoardNetwork>& network, Shard& shard) {
  CellSampler(shot, network, shard).take();
}

}  // namespace oxo::train
