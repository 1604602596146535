#pragma once

#include <atomic>
#include <functional>
#include <oxo/result.hpp>

#include "cli/http/response.hpp"

namespace oxo::http {

inline constexpr auto loopback = "127.0.0.1";

/// Serves `site` on the loopback address until `stop` is set. Port 0 takes any that is free, and
/// `on_listening` is told which. Fails if the port cannot be had.
Result<void> serve(const Site& site, int port, const std::function<void(int)>& on_listening,
                   const std::atomic<bool>& stop);

}  // namespace oxo::http
