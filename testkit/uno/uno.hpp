#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <vector>

struct avr_t;

namespace oxo::uno {

using Cycles = std::uint64_t;
using Bytes = std::vector<std::uint8_t>;

constexpr Cycles microseconds(Cycles count) { return 16 * count; }
constexpr Cycles milliseconds(Cycles count) { return 16'000 * count; }

/// A set of pins: a bit for each of 0 to 13, then A0 to A5.
using Pins = std::uint32_t;
constexpr int a0 = 14;
constexpr Pins only(int pin) { return Pins{1} << pin; }

/// An Arduino Uno in simavr, just out of reset. Parts attach themselves to it by the `on_` hooks.
class Uno {
 public:
  static constexpr int eeprom_bytes = 1024;

  /// Throws if the firmware cannot be read. An empty `eeprom` is a blank one.
  explicit Uno(const std::filesystem::path& elf, Bytes eeprom = {});

  /// A chip as it is sold: its flash holds only a bootloader, at which every reset starts.
  struct Bootloader {
    std::filesystem::path hex;
    const char* chip = "atmega328p";
  };
  explicit Uno(const Bootloader& bootloader);

  /// Pulses the reset pin.
  void reset();
  Bytes flash() const;
  /// Turns over a bit of the flash, as a worn cell would.
  void flip_flash_bit(int address);
  /// What the firmware has set the serial port to, or 0 while its receiver is off.
  int baud() const;

  Cycles now() const;
  void run_for(Cycles cycles);

  /// Returns false if `done` is still false after `timeout`. Throws if the firmware crashes.
  bool run_until(const std::function<bool()>& done, Cycles timeout = milliseconds(3000));

  int flash_bytes() const { return flash_bytes_; }
  int static_ram_bytes() const { return static_ram_bytes_; }
  int deepest_stack_bytes() const;
  int least_free_ram_bytes() const { return 2048 - static_ram_bytes() - deepest_stack_bytes(); }
  /// The longest that interrupts have been off, since they were first turned on.
  Cycles longest_without_interrupts() const { return longest_without_interrupts_; }
  Bytes eeprom() const;

  Pins outputs() const;
  /// The outputs that are driven high, and the inputs that have their pull-up on.
  Pins raised() const;

  /// Calls `changed` whenever the firmware may have changed outputs() or raised().
  void on_pins(const std::function<void()>& changed);
  /// `levels` gives the pins that read high.
  void on_input(const std::function<Pins()>& levels);
  void on_serial(std::function<void(std::uint8_t)> received);
  void send_serial(std::uint8_t byte);
  void on_register_write(int address, std::function<void(std::uint8_t)> written);
  void on_register_read(int address, std::function<std::uint8_t()> value);
  /// Runs `action` once, that many cycles from now.
  void after(Cycles cycles, std::function<void()> action);

 private:
  void power_on(const char* chip);
  void run_instruction();
  Pins gather(int register_offset) const;

  std::unique_ptr<avr_t, void (*)(avr_t*)> avr_;
  int flash_bytes_ = 0;
  int static_ram_bytes_ = 0;
  int lowest_stack_pointer_ = 0;
  Cycles interrupts_last_on_ = 0;
  Cycles longest_without_interrupts_ = 0;
  bool stack_pointer_half_written_ = false;

  // simavr keeps pointers to these.
  std::list<std::function<void(std::uint8_t)>> listeners_;
  std::list<std::function<std::uint8_t()>> readers_;

  std::multimap<Cycles, std::function<void()>> agenda_;
};

}  // namespace oxo::uno
