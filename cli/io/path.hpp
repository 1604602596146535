#pragma once

#include <filesystem>
#include <string>
#include <utility>

namespace oxo::cli {

/// A path that takes its text as UTF-8. Under MinGW's GCC 12 a plain one takes it as Latin-1.
struct Path : std::filesystem::path {
  Path(const std::string& name) : path(std::u8string(name.begin(), name.end())) {}
  Path(std::filesystem::path other) : path(std::move(other)) {}
};

}  // namespace oxo::cli
