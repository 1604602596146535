#include "cli/options/arguments.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/io/console.hpp"

namespace oxo::cli {
namespace {

// CLI11 would take the brackets off `[1,2]` and split it, unless something follows them. No real
// argument holds a zero byte.
constexpr char bracket_guard = '\0';

std::vector<std::string> guarded_arguments(int argc, char** argv) {
  std::vector<std::string> reversed;
  while (--argc > 0) {
    std::string& word = reversed.emplace_back(argv[argc]);
    if (word.starts_with('[') && word.ends_with(']')) word += bracket_guard;
  }
  return reversed;
}

void declare(CLI::App& app, const Option& option) {
  const auto set = [&option](std::string value) {
    std::erase(value, bracket_guard);
    need(option.set(value).map_error(
        [&](const Error& error) { return Error{option.name + ": " + error.message, error.code}; }));
  };
  if (!option.is_positional() && option.placeholder.empty()) {
    app.add_flag_callback(option.name, [set] { set(""); }, option.help);
    return;
  }
  CLI::Option* declared = app.add_option(
      option.name,
      [set](const CLI::results_t& values) {
        std::ranges::for_each(values, set);
        return true;
      },
      option.help);
  declared->option_text(option.placeholder.empty() ? " " : option.placeholder);
  declared->required(option.required);
  if (option.repeats) {
    declared->expected(-1)->take_all();
  } else if (!option.is_positional()) {
    declared->take_last();
  }
}

bool looks_like_board(std::string_view word) {
  return word.starts_with('-') && word != "--" &&
         normalized(word).find_first_not_of("xob.-_/, |\r\n") == std::string::npos;
}

std::string complaint(const CLI::App& app, const CLI::ParseError& error) {
  const auto chosen = app.get_subcommands();
  auto unknown = app.remaining(true);
  for (std::string& word : unknown) std::erase(word, bracket_guard);
  const std::string help =
      fmt::format("see `oxo {}--help`", chosen.empty() ? "" : chosen[0]->get_name() + " ");
  if (unknown.empty()) return fmt::format("{}; {}", error.what(), help);
  if (chosen.empty()) return fmt::format("{} is not a command; {}", quote(unknown[0]), help);
  if (looks_like_board(unknown[0])) {
    return fmt::format("a board that starts with '-' reads as an option; put -- before it: -- {}",
                       quote(unknown[0]));
  }
  return fmt::format("{} was not expected; {}", quote(unknown[0]), help);
}

}  // namespace

const Command* parse_arguments(std::span<const Command> commands, int argc, char** argv) {
  CLI::App app(OXO_DESCRIPTION ".", "oxo");
  app.set_version_flag("--version", "oxo " OXO_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // There a path such as /games/a would be an option.
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  for (const Command& command : commands) {
    CLI::App* parser = app.add_subcommand(command.name, command.summary)->group("Commands");
    parser->footer(fmt::format("Examples:\n  {}", fmt::join(command.examples, "\n  ")));
    parser->allow_extras(command.ignores_arguments);
    for (const Option& option : command.options) declare(*parser, option);
  }
  app.footer("Start with `oxo play`. `oxo COMMAND --help` gives a command's options and examples.");

  try {
    app.parse(guarded_arguments(argc, argv));
  } catch (const CLI::CallForVersion& version) {
    print_line(version.what());
    return nullptr;
  } catch (const CLI::CallForHelp& call) {
    if (app.get_subcommands().empty() && app.remaining_size() > 0) {
      throw Failure{Status::bad_input, complaint(app, call)};
    }
    print(app.help());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw Failure{Status::bad_input, complaint(app, error)};
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return &command;
  }
  print(app.help());
  return nullptr;
}

}  // namespace oxo::cli
