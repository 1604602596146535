// Seeded synthetic screenshots of game apps, each with the truth about what it shows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace oxo::screens {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  // Three bytes a pixel, rows from the top.
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] bool contains(double px, double py) const {
    return px >= x && px < x + width && py >= y && py < y + height;
  }
};

struct Vertex {
  double x = 0;
  double y = 0;
};

struct Board {
  int columns = 3;
  int rows = 3;
  bool gravity = false;             // Discs in a rack instead of X and O.
  std::string cells = ".........";  // 'x', 'o' or '.', row by row from the top.
  std::vector<int> winning_line;    // Indices into `cells`; a theme may strike or tint them.
  std::optional<int> last_move;     // A theme may mark it.

  [[nodiscard]] bool is_gomoku() const { return !gravity && columns >= 9; }
};

enum class Cover : std::uint8_t {
  none,
  dimmed,  // The screen is darkened, and a dialog stands clear of the board.
  dialog,  // A dialog hides some of the cells.
  advert,  // An advert hides the whole screen.
};

enum class Variety : std::uint8_t {
  tidy,  // Clear contrast, straight lines and a calm background.
  wild,  // Also faint, tiny, hand-drawn, textured and framed: a few are past reading.
};

// One theme, size and shape of board always give the same colours and the same layout.
struct Scene {
  std::uint64_t theme = 0;
  Variety variety = Variety::tidy;
  int width = 360;
  int height = 800;
  std::optional<Board> board;     // Without one, the screen is a menu.
  std::optional<int> half_drawn;  // A filled cell whose mark is still being drawn, or is falling.
  Cover cover = Cover::none;
  bool mouse = true;      // A theme may show a pointer, and the preview of a move.
  bool pictures = false;  // A grid's marks are pictures, and no X and O.
};

// Where a gomoku board's lines run.
enum class Lines : std::uint8_t {
  round_cells,    // As on any grid, if there are lines at all.
  through_cells,  // The stones lie on the crossings.
  on_to_a_frame,  // The same, and one more line on each side, on which no stone may lie.
};

struct Screen {
  Picture picture;
  std::vector<Rect> cells;    // The board's cells in the order of Board::cells, hidden or not.
  std::vector<Vertex> mesh;   // The corners of the cells or keys, row by row from the top.
  std::optional<Rect> cover;  // The dialog or advert.
  bool keypad = false;        // It shows 3x3 things that are laid out like a board but are none.
  bool lettered = false;      // The sides are X and O, and not two colours or pictures.
  bool round_cells = false;   // Empty cells are round tiles or holes.
  Lines lines = Lines::round_cells;
  bool squared_paper = false;  // The wallpaper is itself a lattice.
};

[[nodiscard]] Screen draw(const Scene& scene);

// A wild scene of any shape, with a board of any size or none, whose shorter side has about
// `shorter_side` pixels. Nothing is covered or half drawn.
[[nodiscard]] Scene random_scene(std::uint64_t seed, int shorter_side = 480);

// The same with a gomoku board.
[[nodiscard]] Scene random_gomoku_scene(std::uint64_t seed, int shorter_side = 560);

[[nodiscard]] std::vector<std::uint8_t> to_png(const Picture& picture);
[[nodiscard]] std::vector<std::uint8_t> to_jpeg(const Picture& picture, int quality);

}  // namespace oxo::screens
