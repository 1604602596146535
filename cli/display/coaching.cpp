#include "cli/display/coaching.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"
#include "coach/review_text.hpp"

namespace oxo::cli {

std::string paragraph(std::string_view text) {
  // A file or a pipe gets each sentence whole.
  if (!is_terminal(stdout)) return fmt::format("{}\n", text);
  std::string lines;
  for (const std::string& line : wrapped(text, screen_width())) lines += line + "\n";
  return lines;
}

std::string reason_report(const Position& position, const coach::Reason& reason) {
  return fmt::format("{}\n{}", draw_reason(position, reason), paragraph(reason.text));
}

std::string review_report(const coach::Match& match, const coach::Review& review, int drawn) {
  std::string text;
  const std::vector<coach::Mistake> mistakes = coach::all_mistakes(review);
  for (const int ply : review.lessons) {
    const coach::Mistake& lesson = *std::ranges::find(mistakes, ply, &coach::Mistake::ply);
    text += paragraph(coach::mistake_text(match, lesson));
    if (drawn-- > 0) {
      text += fmt::format("\n{}\n",
                          draw_reason(match.position_at(ply), lesson.reason, match.moves()[ply]));
    }
    text += paragraph(lesson.reason.text) + paragraph(coach::advice_text(lesson)) + "\n";
  }
  for (const coach::Mistake& mistake : mistakes) {
    if (std::ranges::count(review.lessons, mistake.ply) > 0) continue;
    text += paragraph(
        fmt::format("{} {}", coach::mistake_text(match, mistake), coach::advice_text(mistake)));
  }
  if (mistakes.size() > review.lessons.size()) text += "\n";
  return text + paragraph(coach::review_summary(match, review));
}

}  // namespace oxo::cli
