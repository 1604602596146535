#pragma once

// As much of HTTP as a static site needs: GET, HEAD and one range of bytes.

#include <map>
#include <string>
#include <string_view>

namespace oxo::http {

struct File {
  std::string type;
  std::string content;
};

/// By the path of the request. Nothing else is ever looked up, so no request can leave the site.
using Site = std::map<std::string, File, std::less<>>;

struct Response {
  std::string head;
  std::string_view body;
};

/// The answer to a request's head. Its body lies in `site`, and it ends the connection.
Response respond(const Site& site, std::string_view request);

}  // namespace oxo::http
