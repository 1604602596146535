// Writes the man page and the bash completion from the commands' own descriptions.

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "cli/commands/commands.hpp"

namespace oxo::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    if (c == '-') {
      escaped += "\\-";
    } else if (c == '\\') {
      escaped += "\\e";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string man_section(const Command& command) {
  std::string text = fmt::format(".SS oxo {}\n{}.\n", command.name, roff(command.summary));
  for (const Option& option : command.options) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option.name),
                        roff(option.placeholder), roff(option.help));
  }
  text += ".PP\nExamples:\n.RS\n.nf\n";
  for (const std::string& example : command.examples) text += roff(example) + "\n";
  return text + ".fi\n.RE\n";
}

std::string man_page(const std::vector<Command>& commands) {
  std::string text =
      ".TH OXO 1 \"\" \"oxo " OXO_VERSION "\"\n.SH NAME\noxo \\- " OXO_DESCRIPTION R"(
.SH SYNOPSIS
.B oxo
.I COMMAND
.RI [ OPTIONS ]
.RI [ POSITION ]
.SH DESCRIPTION
A game is COLUMNS,ROWS,K or COLUMNS,ROWS,K,gravity. A cell is a column letter and a row number,
with a1 at the bottom left. A position is a board with its rows from the top (xo./.x./..o) or a
list of moves (b2 a1 c3). Values are for the side to move.
.SH COMMANDS
)";
  for (const Command& command : commands) text += man_section(command);
  return text + R"(.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B ADB
The adb program for the bot to run.
.SH EXIT STATUS
0 when done, 1 when the job could not be done, 2 for bad input, 130 when interrupted.
)";
}

// A branch of the completion's `case` for each option that takes a value, then one for the rest.
std::string completion_cases(const Command& command) {
  std::string cases;
  std::string names = "--help";
  for (const Option& option : command.options) {
    if (option.is_positional()) continue;
    names += " " + option.name;
    if (option.placeholder.empty()) continue;
    std::string values =
        option.name == "--game" ? "tictactoe|connect4|gomoku|renju" : option.placeholder;
    if (values.find('|') == std::string::npos) values.clear();
    std::ranges::replace(values, '|', ' ');
    cases += fmt::format("    '{} {}') words='{}' ;;\n", command.name, option.name, values);
  }
  return cases + fmt::format("    '{} '*) [[ $2 == -* ]] && words='{}' ;;\n", command.name, names);
}

std::string completion(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += command.name + " ";
    cases += completion_cases(command);
  }
  return fmt::format(R"(_oxo() {{
  local words=
  case "${{COMP_WORDS[1]}} $3" in
{}  esac
  ((COMP_CWORD > 1)) || words='{}--help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _oxo oxo
)",
                     cases, names);
}

}  // namespace
}  // namespace oxo::cli

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const auto commands = oxo::cli::all_commands();
  const bool written = std::ofstream(argv[1]) << oxo::cli::man_page(commands) << std::flush &&
                       std::ofstream(argv[2]) << oxo::cli::completion(commands) << std::flush;
  return written ? 0 : 1;
}
