#pragma once

#include <cstdint>

#include "cli/io/files.hpp"

namespace oxo::cli {

enum class Access : std::uint8_t { read, write };

/// Waits until no other command writes to a long job's folder, or for `write` until none reads it
/// either, and keeps it so. The system lifts the lock however the program ends.
class FolderLock {
 public:
  FolderLock(const Path& folder, Access access);

 private:
  InputFile file_;
};

}  // namespace oxo::cli
