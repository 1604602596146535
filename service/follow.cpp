#include "service/follow.hpp"

namespace oxo::service {

Follow::Follow(const See& place, ReadOptions options)
    : place_(place), options_(std::move(options)) {
  if (place.box || place.corners) options_.game = options_.game.value_or(Game{});
}

Result<Json> Follow::see(const vision::Image& frame) {
  if (!follower_) {
    const auto corners = place_.place_in(frame, options_.game.value_or(Game{}));
    if (!corners) return tl::unexpected(corners.error());
    follower_.emplace(options_, *corners);
  }
  return follower_->see(frame).map([&](const vision::Followed& followed) {
    Json json{{"found", followed.reason.empty()}};
    if (!followed.reason.empty()) json["reason"] = followed.reason;
    if (const Position* position = follower_->position()) {
      json.update(position_json(*position));
      json["turn_known"] = follower_->is_turn_known();
      add_place(json, follower_->reading());
    }
    json["moves"] = cells_json(followed.moves);
    json["begins_game"] = followed.begins_game;
    return json;
  });
}

}  // namespace oxo::service
