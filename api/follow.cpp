#include <map>
#include <memory>
#include <mutex>

#include "api/see.hpp"
#include "api/status.hpp"

using namespace oxo;
using namespace oxo::api;

#ifndef OXO_WITH_VISION

oxo_status oxo_follower_new(const char*, oxo_follower*) {
  return guarded([] { see_answer({}, {}); });
}

oxo_status oxo_follower_free(oxo_follower) { return oxo_follower_new(nullptr, nullptr); }

oxo_status oxo_follow(oxo_follower, const uint8_t*, size_t, int32_t, int32_t, const char**) {
  return oxo_follower_new(nullptr, nullptr);
}

#else

#include "service/follow.hpp"
#include "service/position.hpp"
#include "service/service.hpp"

namespace {

struct SharedFollower {
  SharedFollower(const service::See& place, const ReadOptions& options) : game(place, options) {}

  std::mutex mutex;
  service::Follow game;
};

struct Followers {
  std::mutex mutex;
  std::map<oxo_follower, std::shared_ptr<SharedFollower> > all;
  oxo_follower latest = 0;
};

// Never destroyed: a garbage collector may free its followers while the program exits.
Followers& followers() {
  static auto* const only = new Followers;
  return *only;
}

std::shared_ptr<SharedFollower> find_follower(oxo_follower number) {
  const std::scoped_lock lock(followers().mutex);
  const auto found = followers().all.find(number);
  require(found != followers().all.end(), "there is no such follower; it may have been freed");
  return found->second;
}

}  // namespace

oxo_status oxo_follower_new(const char* options, oxo_follower* follower) {
  return guarded([&] {
    require(follower != nullptr, "the place for the follower is a null pointer");
    const service::Json given = need(service::parse_question(options != nullptr ? options : "{}"));
    service::See place;
    ReadOptions reading;
    service::Options known = service::turn_options(reading);
    std::ranges::move(place.options(), std::back_inserter(known));
    need(service::set_only_options(given, known));
    const std::scoped_lock lock(followers().mutex);
    followers().all[followers().latest + 1] = std::make_shared<SharedFollower>(place, reading);
    *follower = ++followers().latest;
  });
}

oxo_status oxo_follower_free(oxo_follower follower) {
  return guarded([&] {
    const auto last_owner = find_follower(follower);
    const std::scoped_lock lock(followers().mutex);
    followers().all.erase(follower);
  });
}

oxo_status oxo_follow(oxo_follower follower, const uint8_t* frame, size_t size, int32_t width,
                      int32_t height, const char** json) {
  return guarded([&] {
    require(frame != nullptr && json != nullptr,
            "the frame or the place for the answer is a null pointer");
    const auto shared = find_follower(follower);
    const vision::Image image = picture_in({frame, size}, width, height);
    const std::scoped_lock lock(shared->mutex);
    thread_local std::string latest;
    latest = service::to_line(need(shared->game.see(image)));
    *json = latest.c_str();
  });
}

#endif
