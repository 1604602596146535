#include <httplib.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <future>
#include <map>
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"

namespace oxo::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto loopback = "127.0.0.1";

// An open connection holds a thread even while it is idle. A browser opens six.
constexpr std::size_t max_connections = 128;

struct SiteFile {
  std::string type;
  std::string content;
};

// By the path of the request. Nothing else is ever looked up, so no request can leave the site.
using Site = std::map<std::string, SiteFile>;

fs::path find_site() {
  const fs::path folder = program_path().parent_path();
  for (const fs::path& site : {folder / "web", folder / "../share/oxo/web"}) {
    if (fs::exists(site / "index.html")) return site;
  }
  throw Failure{Status::failed,
                "the page is not built; in the source folder run `scripts/run serve`, or "
                "`cmake --build --preset release --target web`"};
}

std::string media_type(const fs::path& file) {
  static const std::map<fs::path, std::string> types{
      {".css", "text/css"},          {".html", "text/html"},
      {".png", "image/png"},         {".js", "text/javascript"},
      {".svg", "image/svg+xml"},     {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"}, {".webmanifest", "application/manifest+json"},
      {".woff2", "font/woff2"}};
  const auto found = types.find(file.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

Site read_site(const fs::path& folder) {
  constexpr std::size_t max_file_mib = 256;
  Site site;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    site["/" + entry.path().lexically_relative(folder).generic_string()] = {
        media_type(entry.path()), read_text(entry.path(), max_file_mib)};
  }
  site["/"] = site["/index.html"];
  return site;
}

// The library's older releases promise bytes past the end of a file, so it is not shown the ranges.
httplib::Ranges take_ranges(const httplib::Request& request) {
  return std::exchange(const_cast<httplib::Request&>(request).ranges, {});
}

// The part of `content` in a range, whose ends are inclusive and negative where they were left out.
std::string_view part_in(std::string_view content, httplib::Range range) {
  const auto first = static_cast<std::size_t>(range.first);
  const auto last = static_cast<std::size_t>(range.second);
  if (range.first < 0) return content.substr(content.size() - std::min(last, content.size()));
  if (first >= content.size()) return {};
  return content.substr(first, range.second < 0 ? std::string_view::npos : last - first + 1);
}

void respond(const Site& site, const httplib::Request& request, httplib::Response& response) {
  const httplib::Ranges ranges = take_ranges(request);
  const auto found = site.find(request.path);
  if (found == site.end()) {
    response.status = 404;
    response.set_content("The page has no such file. It starts at /\n", "text/plain");
    return;
  }

  // HTTP lets a server answer several ranges with the whole file.
  const std::string_view whole = found->second.content;
  const std::string_view body = ranges.size() == 1 ? part_in(whole, ranges[0]) : whole;
  if (ranges.size() == 1 && body.empty()) {
    response.status = 416;
    response.set_header("Content-Range", fmt::format("bytes */{}", whole.size()));
    return;
  }
  if (ranges.size() == 1) {
    const auto first = body.data() - whole.data();
    response.status = 206;
    response.set_header("Content-Range", fmt::format("bytes {}-{}/{}", first,
                                                     first + std::ssize(body) - 1, whole.size()));
  }
  // A provider, because the library would compress plain content, which on loopback only delays.
  response.set_content_provider(body.size(), found->second.type,
                                [body](std::size_t offset, std::size_t length, auto& sink) {
                                  return sink.write(body.data() + offset, length);
                                });
}

// A port that was just closed may be taken again, but one that is in use may not be shared. The
// library's default would share it.
void claim_port(socket_t socket) {
#ifdef _WIN32
  constexpr int option = SO_EXCLUSIVEADDRUSE;
#else
  constexpr int option = SO_REUSEADDR;
#endif
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, option, reinterpret_cast<const char*>(&on), sizeof on);
}

int bind_to(httplib::Server& server, int port) {
  const auto listener = std::make_shared<socket_t>();
  server.set_socket_options([listener](socket_t socket) { claim_port(*listener = socket); });
  if (port == 0) {
    port = server.bind_to_any_port(loopback);
  } else if (!server.bind_to_port(loopback, port)) {
    throw Failure{Status::failed,
                  fmt::format("port {} is taken or not allowed; pass another with --port, or "
                              "--port 0 for any that is free",
                              port)};
  }
  if (port < 0) throw Failure{Status::failed, "no port is free on the loopback address"};
  // The library lets five connections queue, and a sixth would wait a second to try again.
  listen(*listener, SOMAXCONN);
  return port;
}

Status serve(int port) {
  const Site site = read_site(find_site());
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(max_connections); };
  server.set_default_headers(
      {{"X-Content-Type-Options", "nosniff"}, {"Cache-Control", "no-cache"}});
  server.set_keep_alive_timeout(1);  // Stopping waits for idle connections.
  server.set_payload_max_length(0);
  server.Get(".*", [&](const auto& request, auto& response) { respond(site, request, response); });

  print_line(fmt::format("http://{}:{}/", loopback, bind_to(server, port)));
  note("Open that address in a browser. Ctrl-C stops the server.");

  auto listening = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  while (listening.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
    if (interrupted()) server.stop();
  }
  stop_if_interrupted();
  throw Failure{Status::failed, "the server can accept no more connections; start it again"};
}

}  // namespace

Command serve_command() {
  const auto port = std::make_shared<int>(8039);
  return {"serve",
          "Serve the web page to this machine",
          {"oxo serve", "oxo serve --port 9000"},
          {number("--port", "N", "The port, 8039 by default; 0 takes any that is free", *port, 0,
                  UINT16_MAX)},
          [port] { return serve(*port); }};
}

}  // namespace oxo::cli
