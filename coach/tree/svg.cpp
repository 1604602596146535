// Each leaf has a column of its own, and a parent stands over the middle of its children.

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "coach/tree/figure.hpp"

namespace oxo::coach {
namespace {

constexpr std::string_view svg_style =
    "text{font:12px sans-serif;fill:#1f2230;text-anchor:middle}"
    ".title{font-size:18px;font-weight:bold;text-anchor:start}.words{font-size:13px;text-anchor:"
    "start}"
    ".value{font-weight:bold}path,rect{fill:none;stroke:#888;stroke-linecap:round}"
    "rect{fill:#fff}.paper{stroke:none}.x{stroke:#3653d4;stroke-width:1.8}"
    ".o{stroke:#d2600f;stroke-width:1.8}.last{fill:#e4e4e4;stroke:none}"
    ".best,.open .box{stroke:#1f2230;stroke-width:2.2}.skipped{stroke-dasharray:4 4}"
    ".waiting,.cut{opacity:.45}";

class SvgPainter {
 public:
  static constexpr int margin = 20;
  static constexpr int gutter = 56;

  explicit SvgPainter(const Figure& figure)
      : game_(figure.root.position.game()),
        cell_(game_.cells() <= 9 ? 16 : 12),
        width_(cell_ * game_.columns()),
        height_(cell_ * game_.rows()),
        is_blank_(figure.is_blank) {
    add(figure.root, 0);
    for (int level = 0; level < levels_; ++level) {
      const Side max = figure.root.position.turn();
      const int y = level * row_pitch() + height_ / 2;
      add_text(-gutter / 2, y + 12, "value", level % 2 == 0 ? "MAX" : "MIN");
      add_text(-gutter / 2, y + 27, "", name_of(level % 2 == 0 ? max : opponent(max)));
    }
  }

  int width() const { return columns_ * column_pitch(); }
  int height() const { return levels_ * row_pitch() - edge_height; }
  std::string content() const { return edges_ + nodes_; }

 private:
  static constexpr int name_height = 15;
  static constexpr int value_height = 26;
  static constexpr int edge_height = 40;

  int column_pitch() const { return std::max(width_, 48) + 14; }
  int row_pitch() const { return name_height + height_ + value_height + edge_height; }

  void add_text(int x, int y, std::string_view kind, std::string_view text) {
    nodes_ += fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, x, y, text);
  }

  void add_box(int x, int y, int width, int height, std::string_view kind) {
    nodes_ += fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}"/>)", kind, x, y,
                          width, height);
  }

  void add_board(const DrawnNode& node, int left, int top) {
    const auto x_of = [&](Cell cell) { return left + cell.column * cell_; };
    const auto y_of = [&](Cell cell) { return top + height_ - (cell.row + 1) * cell_; };
    // A folded position looks like the top of a pile.
    if (node.is_foldable && !node.is_unfolded) add_box(left + 3, top + 3, width_, height_, "");
    add_box(left, top, width_, height_, "");
    if (node.move) add_box(x_of(*node.move), y_of(*node.move), cell_, cell_, "last");
    std::string grid;
    std::string crosses;
    std::string noughts;
    for (int column = 0; column <= game_.columns(); ++column) {
      grid += fmt::format("M{} {}v{}", left + column * cell_, top, height_);
    }
    for (int row = 0; row <= game_.rows(); ++row) {
      grid += fmt::format("M{} {}h{}", left, top + row * cell_, width_);
    }
    const int half = cell_ / 4;
    for (int index = 0; index < game_.cells(); ++index) {
      const Cell cell = game_.cell(index);
      const int x = x_of(cell) + half;
      const int y = y_of(cell) + half;
      if (node.position.at(cell) == Side::x) {
        crosses += fmt::format("M{0} {1}l{2} {2}m0-{2}l-{2} {2}", x, y, 2 * half);
      } else if (node.position.at(cell) == Side::o) {
        noughts += fmt::format("M{0} {1}a1 1 0 0 0 {2} 0a1 1 0 0 0-{2} 0", x, y + half, 2 * half);
      }
    }
    nodes_ += fmt::format(R"(<path d="{}"/><path class="x" d="{}"/><path class="o" d="{}"/>)", grid,
                          crosses, noughts);
  }

  // Says where the node stands.
  int add(const DrawnNode& node, int level) {
    std::vector<int> places;
    places.reserve(node.children.size());
    for (const DrawnNode& child : node.children) places.push_back(add(child, level + 1));
    const int x = places.empty() ? columns_++ * column_pitch() + column_pitch() / 2
                                 : (places.front() + places.back()) / 2;
    const int top = level * row_pitch() + name_height;
    const int foot = top + height_ + value_height;
    levels_ = std::max(levels_, level + 1);

    for (std::size_t branch = 0; branch < places.size(); ++branch) {
      const DrawnNode& child = node.children[branch];
      const char* plain = child.state == NodeState::cut ? "skipped" : "";
      edges_ += fmt::format(R"(<path class="{}" d="M{} {}L{} {}"/>)",
                            child.is_best || child.state == NodeState::open ? "best" : plain, x,
                            foot, places[branch], foot + edge_height);
    }
    nodes_ += fmt::format("\n<g class=\"{}\">", state_name(node.state));
    if (node.move) add_text(x, top - 3, "", to_string(*node.move));
    add_board(node, x - width_ / 2, top);
    if (is_blank_ ? node.value.empty() : node.state != NodeState::cut) {
      add_box(x - 27, foot - 20, 54, 20, "box");
    }
    add_text(x, foot - 6, "value", node.state == NodeState::cut ? "cut" : node.value);
    nodes_ += "</g>";
    return x;
  }

  Game game_;
  int cell_;
  int width_;
  int height_;
  bool is_blank_;
  int columns_ = 0;
  int levels_ = 0;
  std::string edges_;
  std::string nodes_;
};

}  // namespace

std::string to_svg(const Figure& figure) {
  constexpr int margin = SvgPainter::margin;
  constexpr int least_width = 560;
  constexpr int letter_width = 7;
  constexpr int line_height = 18;
  const SvgPainter painter(figure);
  const int width = std::max(least_width, SvgPainter::gutter + painter.width());

  int top = margin + line_height;
  std::string words =
      fmt::format(R"(<text class="title" x="{}" y="{}">{}</text>)", margin, top, figure.title);
  for (const std::string& line : wrapped(figure.caption, std::min(width / letter_width, 110))) {
    top += line_height;
    words += fmt::format(R"(<text class="words" x="{}" y="{}">{}</text>)", margin, top + 4, line);
  }
  top += line_height;
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title><style>{3}</style><rect class="paper" width="{0}" height="{1}"/>
{4}
<g transform="translate({5} {6})">{7}
</g></svg>
)svg",
      width + 2 * margin, top + painter.height() + margin, figure.title, svg_style, words,
      margin + SvgPainter::gutter, top, painter.content());
}

}  // namespace oxo::coach
