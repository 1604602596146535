#include <filesystem>
#include <map>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/http/server.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"

namespace oxo::cli {
namespace {

namespace fs = std::filesystem;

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

http::Site read_site(const fs::path& folder) {
  constexpr std::size_t max_file_mib = 256;
  http::Site site;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    site["/" + entry.path().lexically_relative(folder).generic_string()] = {
        media_type(entry.path()), read_text(entry.path(), max_file_mib)};
  }
  site["/"] = site["/index.html"];
  return site;
}

Status serve(int port) {
  const auto announce = [](int taken) {
    print_line(fmt::format("http://{}:{}/", http::loopback, taken));
    note("Open that address in a browser. Ctrl-C stops the server.");
  };
  if (http::serve(read_site(find_site()), port, announce, interrupted())) return Status::done;
  if (port == 0) throw Failure{Status::failed, "no port is free on the loopback address"};
  throw Failure{Status::failed,
                fmt::format("port {} is taken or not allowed; pass another with --port, or "
                            "--port 0 for any that is free",
                            port)};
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
