#include "cli/long_jobs/folder_lock.hpp"

#include <chrono>
#include <thread>

#include "cli/io/console.hpp"

namespace oxo::cli {

FolderLock::FolderLock(const Path& folder, Access access)
    : file_(std::fopen((folder / ".lock").string().c_str(), access == Access::write ? "ab" : "rb"),
            [](std::FILE* open) { std::fclose(open); }) {
  if (!file_ && access == Access::write) refuse_to_write(folder);
  // A reader must not make the file. Where there is none, nobody is writing.
  while (file_ && !try_to_lock(fileno(file_.get()), access == Access::read)) {
    show_progress("Waiting for another oxo that is using the folder");
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    stop_if_interrupted();
  }
}

}  // namespace oxo::cli
