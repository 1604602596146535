#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <thread>

namespace oxo::cli {

/// A manager's lines. A thread reads them from standard input, so that a search can be stopped.
class Inbox {
 public:
  Inbox();
  Inbox(const Inbox&) = delete;
  Inbox& operator=(const Inbox&) = delete;
  ~Inbox();

  /// Nothing at the end of the input.
  std::optional<std::string> next();

  /// Set while the answer to the latest line is no longer worth waiting for.
  std::atomic<bool>& stop();

  /// END has come since the latest line, so nothing more may be printed. One that came with it, as
  /// from a script, waits its turn.
  bool is_dismissed() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
  std::thread reader_;
};

}  // namespace oxo::cli
