#pragma once

#include <nlohmann/json.hpp>

#include "vision/reading.hpp"

namespace oxo::vision {

/// What `oxo see --json` prints, and the page draws. A guess is never at the top level, where a
/// program could take it for a reading.
nlohmann::ordered_json reading_json(const Result<Reading>& reading);

}  // namespace oxo::vision
