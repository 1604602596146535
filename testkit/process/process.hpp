#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace oxo::testkit {

struct Outcome {
  int status;
  std::string out;
  std::string err;

  std::vector<std::string> lines() const;
};

/// A temporary folder in which to run commands as a user would, with the built `oxo` on PATH.
/// To test another `oxo`, such as one under an emulator, set OXO_TESTED_FOLDER to its folder.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  /// Runs a bash script, with `input` as its standard input.
  Outcome run(std::string_view script, std::string_view input = "") const;

  const std::filesystem::path& folder() const { return folder_; }
  std::string read(const std::filesystem::path& name) const;
  void write(const std::filesystem::path& name, std::string_view content) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace oxo::testkit
