#pragma once

#include <Arduino.h>

namespace Oxo {

// Notices when a computer opens the serial port. That resets an Uno, which then starts afresh. A
// board with USB of its own, such as a Leonardo, an Uno R4 Minima or a Pico, runs on, and all that
// it has printed until then is lost.
class Connection {
 public:
  template <class Port>
  explicit Connection(Port& port) : port_(&port), isOpen_(isOpen<Port>) {}

  // True once for each time that the port has been opened. Asking takes a Leonardo 10 ms, so it
  // is done only now and then.
  bool justOpened() {
    if (static_cast<uint16_t>(millis() - asked_) < 250) return false;
    const bool wasOpen = open_;
    refresh();
    return open_ && !wasOpen;
  }

  void refresh() {
    asked_ = static_cast<uint16_t>(millis());
    open_ = isOpen_(port_);
  }

 private:
  template <class Port>
  static bool isOpen(void* port) {
    return ask(*static_cast<Port*>(port), 0);
  }

  template <class Port>
  static auto ask(Port& port, int) -> decltype(static_cast<bool>(port)) {
    return static_cast<bool>(port);
  }

  static bool ask(Stream&, long) { return true; }  // A plain Stream cannot tell.

  void* port_;
  bool (*isOpen_)(void*);
  uint16_t asked_ = 0;
  bool open_ = true;
};

}  // namespace Oxo
