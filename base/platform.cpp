#include "base/platform.hpp"

#ifndef __wasm__
#include <pthread.h>

#include <algorithm>
#include <list>
#include <thread>
#endif

#include "base/memory.hpp"

namespace oxo {

std::optional<Pages> Pages::reserve(std::size_t bytes) {
  std::byte* block = memory::allocate(bytes);
  if (block == nullptr) return std::nullopt;
  return Pages({block, bytes});
}

Pages::~Pages() {
  if (!bytes_.empty()) memory::release(bytes_);
}

void Pages::reset() { memory::zero(bytes_); }

#ifdef __wasm__

int usable_threads(int /*wanted*/) { return 1; }
void run_on_threads(int /*count*/, const std::function<void(int)>& work) { work(0); }
void yield_thread() {}

#else

namespace {

// A std::thread cannot choose its stack, and macOS would give it 512 KiB: too little to search a
// large board. If the system refuses the thread, its work is left undone.
class JoiningThread {
 public:
  explicit JoiningThread(std::function<void()> work) : work_(std::move(work)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{8} << 20);
    started_ = pthread_create(&thread_, &attributes, run, this) == 0;
    pthread_attr_destroy(&attributes);
  }
  JoiningThread(const JoiningThread&) = delete;
  JoiningThread& operator=(const JoiningThread&) = delete;
  ~JoiningThread() {
    if (started_) pthread_join(thread_, nullptr);
  }

 private:
  static void* run(void* self) {
    static_cast<JoiningThread*>(self)->work_();
    return nullptr;
  }

  std::function<void()> work_;
  pthread_t thread_{};
  bool started_;
};

}  // namespace

int usable_threads(int wanted) {
  if (wanted == 1) return 1;
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return wanted == 0 ? cores : std::min(wanted, cores);
}

void run_on_threads(int count, const std::function<void(int)>& work) {
  std::list<JoiningThread> others;
  for (int thread = 1; thread < count; ++thread) others.emplace_back([&, thread] { work(thread); });
  work(0);
}

void yield_thread() { std::this_thread::yield(); }

#endif

}  // namespace oxo
