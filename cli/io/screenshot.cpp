#include "cli/io/screenshot.hpp"

#include "cli/io/files.hpp"
#include "cli/options/query.hpp"
#include "vision/turn.hpp"

namespace oxo::cli {

vision::Image read_image(const Path& path) {
  constexpr std::size_t max_mib = 512;  // The largest image, at 16 bits and not compressed.
  const std::vector<std::byte> bytes = read_file(path, max_mib);
  return need(about_file(
      path,
      vision::decode_image({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()})));
}

service::Sighting need_board(const Path& path, Result<service::Sighting> sighting) {
  if (!sighting && sighting.error().code != ErrorCode::no_board) need(sighting);
  need(about_file(path, sighting.and_then(&service::Sighting::beyond_doubt)), Status::failed);
  return *std::move(sighting);
}

Result<Position> position_in_image(const Path& path, const std::optional<std::string>& corners,
                                   const ReadOptions& options) {
  service::See request;
  if (corners) request.corners = need(service::parse_corners(*corners));
  service::Sighting sighting = need_board(path, request.run(read_image(path), options.game));
  return vision::settle_turn(sighting.reading, sighting.game, options).map_error([&](Error error) {
    error.message =
        fmt::format("{} shows {}: {}", path.string(), to_string(sighting.reading), error.message);
    return error;
  });
}

}  // namespace oxo::cli
