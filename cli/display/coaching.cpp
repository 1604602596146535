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

std::string reason_report(const Position& position, const match::Reason& reason) {
  return fmt::format("{}\n{}", draw_reason(position, reason), paragraph(reason.text));
}

std::string review_report(const match::Match& match, const match::Review& review, int drawn) {
  std::string text;
  const std::vector<match::Mistake> mistakes = match::all_mistakes(review);
  auto left = std::ssize(mistakes);
  for (const match::Mistake& mistake : mistakes) {
    text += paragraph(
        fmt::format("{} {}", match::mistake_text(match, mistake), match::advice_text(mistake)));
    if (left-- <= drawn) {
      text += fmt::format("\n{}\n", reason_report(match.position_at(mistake.ply), mistake.reason));
    } else {
      text += paragraph(mistake.reason.text) + "\n";
    }
  }
  return text + paragraph(match::review_summary(match, review));
}

}  // namespace oxo::cli
