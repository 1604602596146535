#include "cli/display/coaching.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"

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
  auto left = std::ssize(mistakes);
  for (const coach::Mistake& mistake : mistakes) {
    text += paragraph(
        fmt::format("{} {}", coach::mistake_text(match, mistake), coach::advice_text(mistake)));
    if (left-- <= drawn) {
      text += fmt::format("\n{}\n", reason_report(match.position_at(mistake.ply), mistake.reason));
    } else {
      text += paragraph(mistake.reason.text) + "\n";
    }
  }
  return text + paragraph(coach::review_summary(match, review));
}

}  // namespace oxo::cli
