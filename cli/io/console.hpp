#pragma once

// Standard output and error, the environment, and Ctrl-C.

#include <optional>
#include <string>
#include <string_view>

#include "cli/io/system.hpp"

namespace oxo::cli {

/// `text` with each byte of a control character as `\xNN`, so that a terminal only displays it.
std::string escaped(std::string_view text);

/// Writes a result to standard output at once. A failed write ends the command. Colours pass
/// through, so a file's name in the text must be `escaped`.
void print(std::string_view text);
void print_line(std::string_view line = "");

/// Writes an error, progress or advice to standard error, `escaped` and so as one line.
void note(std::string_view line);

/// Shows `line` at the foot of the terminal until the next output. Elsewhere it does nothing.
void show_progress(std::string_view line);

/// An environment variable, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

/// The width of the terminal on standard output, or else $COLUMNS, or 80.
int screen_width();

/// `text` in an ANSI style such as "1;31", where standard output takes colour.
std::string styled(std::string_view text, std::string_view style);

/// Ends the command if Ctrl-C was pressed.
void stop_if_interrupted();

}  // namespace oxo::cli
