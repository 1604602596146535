#pragma once

// All that the engine asks of an operating system: memory and threads.

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <utility>

namespace oxo {

/// A block of zeroed memory, whose pages cost nothing until they are touched.
class Pages {
 public:
  /// Nothing if the system refuses.
  static std::optional<Pages> reserve(std::size_t bytes);

  Pages(Pages&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
  Pages& operator=(Pages&&) = delete;
  ~Pages();

  std::span<std::byte> bytes() const { return bytes_; }

  /// Makes every byte zero again, and gives the pages back where it can.
  void reset();

 private:
  explicit Pages(std::span<std::byte> bytes) : bytes_(bytes) {}

  std::span<std::byte> bytes_;
};

/// WebAssembly has one thread, and every visitor to the page downloads it. So it leaves out the
/// code for more, and whatever only pays in searches of minutes.
#ifdef __wasm__
inline constexpr bool is_web = true;
#else
inline constexpr bool is_web = false;
#endif

/// `wanted`, but no more than there are cores, since those would only wait. 0 wants every core.
int usable_threads(int wanted);

/// Runs `work(0)` on this thread and `work(1)` to `work(count - 1)` beside it, and waits for all.
/// Where there are no threads only `work(0)` runs, so it must be able to finish alone.
void run_on_threads(int count, const std::function<void(int)>& work);

/// Lets another thread have this core.
void yield_thread();

}  // namespace oxo
