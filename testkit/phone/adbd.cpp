#include "testkit/phone/adbd.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <system_error>

namespace oxo::phone {
namespace {

// A message is six little-endian words and a payload:
//
//     command | first | second | payload's length | checksum | command inverted
using Header = std::array<std::uint32_t, 6>;

constexpr std::uint32_t version_without_checksums = 0x01000001;
constexpr std::uint32_t max_payload = 1 << 20;

// A packet of the second shell protocol: 1 is output, 2 errors and 3 the status.
std::string packet(char kind, std::string_view data) {
  const auto size = static_cast<std::uint32_t>(data.size());
  return std::string(1, kind).append(reinterpret_cast<const char*>(&size), 4).append(data);
}

std::string in_packets(const Reply& reply) {
  constexpr std::size_t most_bytes = 4096;
  std::string packets = reply.err.empty() ? "" : packet(2, reply.err);
  for (std::size_t at = 0; at < reply.out.size(); at += most_bytes) {
    packets += packet(1, std::string_view(reply.out).substr(at, most_bytes));
  }
  if (reply.fault == Fault::pulled_cable) return packets;
  return packets + packet(3, std::string(1, static_cast<char>(reply.status)));
}

std::string through_terminal(std::string_view text) {
  std::string cooked;
  for (const char byte : text) {
    if (byte == '\n') cooked += '\r';
    cooked += byte;
  }
  return cooked;
}

}  // namespace

Port::Port() : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* general = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(descriptor_, general, size) != 0 || listen(descriptor_, SOMAXCONN) != 0 ||
      getsockname(descriptor_, general, &size) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot listen on loopback");
  }
  number_ = ntohs(address.sin_port);
}

Port::~Port() { close(descriptor_); }

Adbd::Adbd(Android android, Shell shell)
    : android_(android), shell_(std::move(shell)), thread_([this] { serve(); }) {}

Adbd::~Adbd() {
  {
    const std::scoped_lock lock(link_mutex_);
    stopping_ = true;
    shutdown(port_.descriptor(), SHUT_RDWR);
    shutdown(link_, SHUT_RDWR);
  }
  thread_.join();
  close(link_);
}

std::string Adbd::serial() const { return fmt::format("127.0.0.1:{}", port_.number()); }

void Adbd::allow() {
  const std::scoped_lock lock(link_mutex_);
  android_ = Android::modern;
  greet();
}

void Adbd::serve() {
  const int link = accept4(port_.descriptor(), nullptr, nullptr, SOCK_CLOEXEC);
  {
    const std::scoped_lock lock(link_mutex_);
    link_ = link;
    if (stopping_) return;
  }
  shutdown(port_.descriptor(), SHUT_RDWR);  // So a pulled cable stays pulled.
  const int on = 1;
  setsockopt(link_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  for (Message message; receive(message);) {
    constexpr std::uint32_t signature = 2;
    const bool signed_in_vain = message.command == "AUTH" && message.first == signature;
    if (message.command == "CNXN" || signed_in_vain) greet();
    if (message.command == "OPEN") open(message.first, message.payload);
    if (message.command == "OKAY") write_on(message.first);
    if (message.command == "CLSE") streams_.erase(message.first);
    if (message.command == "WRTE") send("OKAY", message.first, message.first);
  }
}

bool Adbd::receive(Message& message) const {
  Header header;
  if (recv(link_, header.data(), sizeof header, MSG_WAITALL) != sizeof header) return false;
  message = {std::string(reinterpret_cast<const char*>(header.data()), 4), header[1], header[2],
             std::string(header[3], '\0')};
  return header[3] == 0 || recv(link_, message.payload.data(), header[3], MSG_WAITALL) == header[3];
}

void Adbd::send(std::string_view command, std::uint32_t first, std::uint32_t second,
                std::string_view payload) const {
  Header header{0, first, second, static_cast<std::uint32_t>(payload.size())};
  std::memcpy(header.data(), command.data(), 4);
  header[5] = ~header[0];
  const std::string bytes =
      std::string(reinterpret_cast<const char*>(header.data()), sizeof header).append(payload);
  ::send(link_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void Adbd::greet() const {
  if (android_ == Android::unauthorized) {
    constexpr std::uint32_t token = 1;
    send("AUTH", token, 0, std::string(20, 't'));
  } else {
    send("CNXN", version_without_checksums, max_payload,
         android_ == Android::modern ? "device::features=shell_v2" : "device::");
  }
}

// A service is `exec:COMMAND`, `shell:COMMAND` or `shell,v2,OPTIONS:COMMAND`, and a NUL.
void Adbd::open(std::uint32_t id, std::string_view service) {
  service = service.substr(0, service.find('\0'));
  const bool is_exec = service.starts_with("exec:");
  if (is_exec ? android_ == Android::before_5 : !service.starts_with("shell")) {
    send("CLSE", 0, id);
    return;
  }
  send("OKAY", id, id);
  const Reply reply = shell_(service.substr(service.find(':') + 1));
  if (reply.fault == Fault::hang) return;

  Stream& stream = streams_[id] = {.pulls_cable = reply.fault == Fault::pulled_cable};
  if (is_exec) {
    stream.output = reply.err + reply.out;
  } else if (service.starts_with("shell,v2")) {
    stream.output = in_packets(reply);
  } else {
    stream.output = through_terminal(reply.err + reply.out);
  }
  write_on(id);
}

// Each write waits for the last one's OKAY.
void Adbd::write_on(std::uint32_t id) {
  if (!streams_.contains(id)) return;
  Stream& stream = streams_[id];
  if (stream.sent < stream.output.size()) {
    const auto payload = std::string_view(stream.output).substr(stream.sent, max_payload);
    send("WRTE", id, id, payload);
    stream.sent += payload.size();
  } else if (stream.pulls_cable) {
    shutdown(link_, SHUT_RDWR);
  } else {
    streams_.erase(id);
    send("CLSE", id, id);
  }
}

}  // namespace oxo::phone
