#include "cli/http/server.hpp"

#include <array>
#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <chrono>
#include <memory>
#include <utility>

namespace oxo::http {
namespace {

using asio::ip::tcp;
using namespace std::chrono_literals;

// One request and its answer. It lives as long as a read or a write of it is under way.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(const Site& site, tcp::socket socket)
      : site_(site), socket_(std::move(socket)), deadline_(socket_.get_executor(), 60s) {}

  void start() {
    deadline_.async_wait([weak = weak_from_this()](std::error_code) {
      if (const auto self = weak.lock()) self->socket_.close();
    });
    // A link holds its position in the query, and the cookies of any local server come along.
    constexpr std::size_t max_request_bytes = 256 << 10;
    asio::async_read_until(socket_, asio::dynamic_buffer(request_, max_request_bytes), "\r\n\r\n",
                           [self = shared_from_this()](std::error_code error, std::size_t size) {
                             if (!error) self->answer(size);
                           });
  }

 private:
  void answer(std::size_t head_size) {
    response_ = respond(site_, std::string_view(request_).substr(0, head_size));
    const std::array<asio::const_buffer, 2> parts{
        asio::buffer(response_.head), asio::buffer(response_.body.data(), response_.body.size())};
    asio::async_write(socket_, parts, [self = shared_from_this()](std::error_code, std::size_t) {});
  }

  const Site& site_;
  tcp::socket socket_;
  asio::steady_timer deadline_;
  std::string request_;
  Response response_;
};

// A port that was just closed may be taken again. On Windows that is so already, and the option
// would share a port that is in use.
#ifdef _WIN32
constexpr bool reuse_address = false;
#else
constexpr bool reuse_address = true;
#endif

Result<tcp::acceptor> listen_at(asio::io_context& events, int port) {
  try {
    const tcp::endpoint place(asio::ip::make_address(loopback), static_cast<std::uint16_t>(port));
    return tcp::acceptor(events, place, reuse_address);
  } catch (const std::system_error& error) {
    return fail(error.what());
  }
}

}  // namespace

Result<void> serve(const Site& site, int port, const std::function<void(int)>& on_listening,
                   const std::atomic<bool>& stop) {
  asio::io_context events;
  Result<tcp::acceptor> acceptor = listen_at(events, port);
  if (!acceptor) return tl::unexpected(acceptor.error());
  on_listening(acceptor->local_endpoint().port());

  // After a failure, as when descriptors run out, the next try waits for the next round.
  bool accepting = false;
  const std::function<void()> accept = [&] {
    accepting = true;
    acceptor->async_accept([&](std::error_code error, tcp::socket socket) {
      accepting = false;
      if (error) return;
      std::make_shared<Connection>(site, std::move(socket))->start();
      accept();
    });
  };
  const auto keep_running = asio::make_work_guard(events);
  while (!stop) {
    if (!accepting) accept();
    events.run_for(100ms);
  }
  return {};
}

}  // namespace oxo::http
