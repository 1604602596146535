#include "cli/http/response.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <optional>

#include "base/text.hpp"

namespace oxo::http {
namespace {

Response response(std::string_view status, std::string_view type, std::string_view body,
                  std::string_view more_headers = "") {
  return {fmt::format("HTTP/1.1 {}\r\n"
                      "Content-Type: {}\r\n"
                      "Content-Length: {}\r\n"
                      "Accept-Ranges: bytes\r\n"
                      "Cache-Control: no-cache\r\n"
                      "Connection: close\r\n"
                      "X-Content-Type-Options: nosniff\r\n"
                      "{}\r\n",
                      status, type, body.size(), more_headers),
          body};
}

// The part of `content` in a range such as `10-19`, `10-` or `-5`. Nothing for any other text, or
// for several ranges: HTTP lets a server answer those with the whole file.
std::optional<std::string_view> part_in(std::string_view content, std::string_view range) {
  const auto ends = split(range, "-");
  if (ends.size() != 2 || range == "-" || !has_only(range, "0123456789-")) return std::nullopt;
  const std::size_t first = parse_number(ends[0]).value_or(INT_MAX);
  const std::size_t last = parse_number(ends[1]).value_or(INT_MAX);
  if (ends[0].empty()) return content.substr(content.size() - std::min(last, content.size()));
  if (last < first) return std::nullopt;
  return content.substr(std::min(first, content.size()), last - first + 1);
}

Response get(const File& file, const std::vector<std::string_view>& lines) {
  const std::string_view whole = file.content;
  std::optional<std::string_view> part;
  for (const std::string_view line : lines) {
    const std::string header = replaced(normalized(line), " ", "");
    constexpr std::string_view range = "range:bytes=";
    if (header.starts_with(range)) part = part_in(whole, header.substr(range.size()));
  }
  if (!part) return response("200 OK", file.type, whole);
  if (part->empty()) {
    return response("416 Range Not Satisfiable", file.type, "",
                    fmt::format("Content-Range: bytes */{}\r\n", whole.size()));
  }
  const auto first = part->data() - whole.data();
  return response("206 Partial Content", file.type, *part,
                  fmt::format("Content-Range: bytes {}-{}/{}\r\n", first,
                              first + std::ssize(*part) - 1, whole.size()));
}

}  // namespace

Response respond(const Site& site, std::string_view request) {
  const auto lines = words(request, "\r\n");
  const auto start = words(lines.empty() ? "" : lines[0], " ");
  if (start.size() != 3) return response("400 Bad Request", "text/plain", "");
  const std::string_view method = start[0];
  if (method != "GET" && method != "HEAD") {
    return response("405 Method Not Allowed", "text/plain", "", "Allow: GET, HEAD\r\n");
  }

  // The site's names need no escapes, so none are decoded.
  const auto found = site.find(start[1].substr(0, start[1].find('?')));
  Response answer = found != site.end() ? get(found->second, lines)
                                        : response("404 Not Found", "text/plain",
                                                   "The page has no such file. It starts at /\n");
  if (method == "HEAD") answer.body = {};
  return answer;
}

}  // namespace oxo::http
