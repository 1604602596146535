#include "base/platform.hpp"

#ifdef __wasm__
#include <cstdlib>
#include <cstring>
#else
#include <sys/mman.h>

#include <algorithm>
#include <list>
#include <thread>
#endif

namespace oxo {
namespace {

#ifdef __wasm__

void zero(std::span<std::byte> block) { std::memset(block.data(), 0, block.size()); }

std::byte* allocate(std::size_t bytes) {
  auto* block = static_cast<std::byte*>(std::aligned_alloc(64, (bytes + 63) / 64 * 64));
  if (block != nullptr) zero({block, bytes});
  return block;
}

void release(std::span<std::byte> block) { std::free(block.data()); }

#else

std::byte* map_zeros(std::byte* where, std::size_t bytes) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (where != nullptr ? MAP_FIXED : 0);
  void* block = mmap(where, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);  // Tables are read at random; small pages thrash the TLB.
#endif
  return static_cast<std::byte*>(block);
}

void zero(std::span<std::byte> block) { map_zeros(block.data(), block.size()); }
std::byte* allocate(std::size_t bytes) { return map_zeros(nullptr, bytes); }
void release(std::span<std::byte> block) { munmap(block.data(), block.size()); }

#endif

}  // namespace

std::optional<Pages> Pages::reserve(std::size_t bytes) {
  std::byte* block = allocate(bytes);
  if (block == nullptr) return std::nullopt;
  return Pages({block, bytes});
}

Pages::~Pages() {
  if (!bytes_.empty()) release(bytes_);
}

void Pages::reset() { zero(bytes_); }

#ifdef __wasm__

int usable_threads(int /*wanted*/) { return 1; }
void run_on_threads(int /*count*/, const std::function<void(int)>& work) { work(0); }

#else

int usable_threads(int wanted) {
  if (wanted == 1) return 1;
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return wanted == 0 ? cores : std::min(wanted, cores);
}

void run_on_threads(int count, const std::function<void(int)>& work) {
  // Apple's library has no std::jthread.
  struct JoiningThread : std::thread {
    using std::thread::thread;
    ~JoiningThread() { join(); }
  };
  std::list<JoiningThread> others;
  for (int thread = 1; thread < count; ++thread) others.emplace_back(work, thread);
  work(0);
}

#endif

}  // namespace oxo
