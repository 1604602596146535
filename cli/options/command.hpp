#pragma once

// A command describes itself as plain data. The argument parser, the man page and the bash
// completion are all made from that, and only one file has to compile the parser's library.

#include "cli/failure.hpp"
#include "service/option.hpp"

namespace oxo::cli {

using service::argument;
using service::choice;
using service::flag;
using service::number;
using service::Option;
using service::Options;
using service::parsed;
using service::text;

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  Options options;

  /// Called once the options are set, and holds their targets. It may throw a Failure.
  std::function<Status()> run;
  bool ignores_arguments = false;

  void add(Options more) { options.insert(options.end(), more.begin(), more.end()); }
};

}  // namespace oxo::cli
