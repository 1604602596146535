// The device's end of adb's protocol, on a port of the loopback interface.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "testkit/phone/phone.hpp"

namespace oxo::phone {

enum class Android : std::uint8_t {
  modern,        ///< `shell` keeps the two outputs apart, and has a status.
  before_7,      ///< `shell` is a terminal, which turns LF into CRLF.
  before_5,      ///< There is no `exec-out` either.
  unauthorized,  ///< Its owner has not allowed this computer.
};

/// A listening socket on a free port of 127.0.0.1.
class Port {
 public:
  Port();
  Port(const Port&) = delete;
  Port& operator=(const Port&) = delete;
  ~Port();

  int descriptor() const { return descriptor_; }
  int number() const { return number_; }

 private:
  int descriptor_;
  int number_ = 0;
};

/// Serves one connection, on a thread of its own.
class Adbd {
 public:
  using Shell = std::function<Reply(std::string_view command)>;

  Adbd(Android android, Shell shell);
  Adbd(const Adbd&) = delete;
  Adbd& operator=(const Adbd&) = delete;
  ~Adbd();

  std::string serial() const;

  /// The owner accepts "Allow USB debugging?".
  void allow();

 private:
  struct Message {
    std::string command;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    std::string payload;
  };

  struct Stream {
    std::string output;
    std::size_t sent = 0;
    bool pulls_cable = false;
  };

  void serve();
  bool receive(Message& message) const;
  void send(std::string_view command, std::uint32_t first, std::uint32_t second,
            std::string_view payload = "") const;
  void greet() const;
  void open(std::uint32_t id, std::string_view service);
  void write_on(std::uint32_t id);

  std::atomic<Android> android_;
  Shell shell_;
  Port port_;
  std::mutex link_mutex_;
  int link_ = -1;
  bool stopping_ = false;
  std::map<std::uint32_t, Stream> streams_;  ///< Both ends call a stream by the same number.
  std::thread thread_;
};

}  // namespace oxo::phone
