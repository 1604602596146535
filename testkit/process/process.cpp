#include "testkit/process/process.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace oxo::testkit {

std::vector<std::string> Outcome::lines() const {
  std::vector<std::string> result;
  std::istringstream stream(out);
  for (std::string line; std::getline(stream, line);) result.push_back(line);
  return result;
}

Shell::Shell() {
  std::string name = std::filesystem::temp_directory_path() / "oxo-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  folder_ = name;
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Outcome Shell::run(std::string_view script, std::string_view input) const {
  write(".script", script);
  write(".in", input);
  const char* other = std::getenv("OXO_TESTED_FOLDER");
  const std::string command =
      fmt::format("cd '{}' && PATH='{}':\"$PATH\" bash .script <.in >.out 2>.err", folder_.string(),
                  other != nullptr ? other : OXO_BINARY_DIR);
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

std::string Shell::read(const std::filesystem::path& name) const {
  std::ostringstream content;
  content << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return content.str();
}

void Shell::write(const std::filesystem::path& name, std::string_view content) const {
  std::ofstream(folder_ / name, std::ios::binary) << content;
}

}  // namespace oxo::testkit
