#include "testkit/uno/uno.hpp"

#include <avr_eeprom.h>
#include <avr_extint.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>
#include <sim_hex.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <stdexcept>

namespace oxo::uno {
namespace {

/// A port's three registers lie together: the input levels, the directions and the outputs.
struct Port {
  int input_register;
  int first_pin;
  int mask;
};
constexpr std::array<Port, 3> ports{{{0x29, 0, 0xFF}, {0x23, 8, 0x3F}, {0x26, a0, 0x3F}}};
constexpr int direction_offset = 1;
constexpr int output_offset = 2;

constexpr Cycles cycles_between_checks = 256;

void notify(avr_irq_t*, std::uint32_t value, void* listener) {
  (*static_cast<std::function<void(std::uint8_t)>*>(listener))(value);
}

void destroy(avr_t* avr) {
  avr_terminate(avr);
  std::free(avr);
}

}  // namespace

Uno::Uno(const std::filesystem::path& elf, Bytes eeprom) : avr_(nullptr, destroy) {
  power_on("atmega328p");
  elf_firmware_t firmware{};
  if (!std::filesystem::exists(elf) || elf_read_firmware(elf.c_str(), &firmware) != 0) {
    throw std::runtime_error("cannot read the firmware " + elf.string());
  }
  avr_load_firmware(avr_.get(), &firmware);
  std::free(firmware.flash);
  flash_bytes_ = firmware.flashsize;
  static_ram_bytes_ = firmware.datasize + firmware.bsssize;

  eeprom.resize(eeprom_bytes, 0xFF);
  avr_eeprom_desc_t contents{eeprom.data(), 0, eeprom_bytes};
  avr_ioctl(avr_.get(), AVR_IOCTL_EEPROM_SET, &contents);
}

Uno::Uno(const Bootloader& bootloader) : avr_(nullptr, destroy) {
  power_on(bootloader.chip);
  ihex_chunk_p chunks = nullptr;
  const int count = read_ihex_chunks(bootloader.hex.c_str(), &chunks);
  if (count <= 0) throw std::runtime_error("cannot read the bootloader " + bootloader.hex.string());
  for (const ihex_chunk_t& chunk : std::span(chunks, count)) {
    avr_loadcode(avr_.get(), chunk.data, chunk.size, chunk.baseaddr);
  }
  avr_->reset_pc = chunks[0].baseaddr;
  avr_->codeend = avr_->flashend;
  free_ihex_chunks(chunks);
  reset();
}

void Uno::reset() {
  constexpr int reset_cause_register = 0x54;
  constexpr int by_the_pin = 0x02;
  avr_reset(avr_.get());
  avr_->data[reset_cause_register] = by_the_pin;
}

Bytes Uno::flash() const { return {avr_->flash, avr_->flash + avr_->flashend + 1}; }

void Uno::flip_flash_bit(int address) { avr_->flash[address] ^= 1; }

int Uno::baud() const {
  const std::uint8_t* const registers = avr_->data + 0xC0;  // UCSR0A, B and C, a gap, and UBRR0.
  if ((registers[1] & 0x10) == 0) return 0;
  const int cycles_per_tick = (registers[0] & 0x02) != 0 ? 8 : 16;
  return milliseconds(1000) / cycles_per_tick / (1 + registers[4] + (registers[5] << 8));
}

void Uno::power_on(const char* chip) {
  avr_global_logger_set([](avr_t*, int, const char*, va_list) {});
  avr_.reset(avr_make_mcu_by_name(chip));
  avr_init(avr_.get());
  avr_->frequency = milliseconds(1000);
  lowest_stack_pointer_ = avr_->ramend;

  // By default the UART echoes to the console, and sleeps in real time when it is polled.
  std::uint32_t no_flags = 0;
  avr_ioctl(avr_.get(), AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);

  // Nor need it look at pins 2 and 3 on every cycle, for interrupts that no sketch enables.
  for (const int interrupt : {0, 1}) avr_extint_set_strict_lvl_trig(avr_.get(), interrupt, 0);
}

Cycles Uno::now() const { return avr_->cycle; }

void Uno::run_for(Cycles cycles) {
  run_until([] { return false; }, cycles);
}

bool Uno::run_until(const std::function<bool()>& done, Cycles timeout) {
  const Cycles deadline = now() + timeout;
  while (!done()) {
    if (now() >= deadline) return false;
    while (!agenda_.empty() && agenda_.begin()->first <= now()) {
      agenda_.extract(agenda_.begin()).mapped()();
    }
    for (const Cycles pause = now() + cycles_between_checks; now() < pause;) run_instruction();
  }
  return true;
}

void Uno::run_instruction() {
  const int opcode = avr_->flash[avr_->pc] | avr_->flash[avr_->pc + 1] << 8;
  if (avr_run(avr_.get()) != cpu_Running) throw std::runtime_error("the firmware has crashed");

  if (avr_->sreg[S_I] != 0) {
    const Cycles off = interrupts_last_on_ == 0 ? 0 : now() - interrupts_last_on_;
    longest_without_interrupts_ = std::max(longest_without_interrupts_, off);
    interrupts_last_on_ = now();
  }

  // A function moves the stack pointer a byte at a time, and in between it means nothing.
  constexpr int any_register = 0x01F0;
  constexpr int out_to_high_byte = 0xBE0E;
  constexpr int out_to_low_byte = 0xBE0D;
  if ((opcode & ~any_register) == out_to_high_byte) stack_pointer_half_written_ = true;
  if ((opcode & ~any_register) == out_to_low_byte) stack_pointer_half_written_ = false;
  if (stack_pointer_half_written_) return;
  lowest_stack_pointer_ =
      std::min(lowest_stack_pointer_, avr_->data[R_SPL] | avr_->data[R_SPH] << 8);
}

int Uno::deepest_stack_bytes() const { return avr_->ramend - lowest_stack_pointer_; }

Bytes Uno::eeprom() const {
  Bytes bytes(eeprom_bytes);
  avr_eeprom_desc_t contents{bytes.data(), 0, eeprom_bytes};
  avr_ioctl(avr_.get(), AVR_IOCTL_EEPROM_GET, &contents);
  return bytes;
}

Pins Uno::gather(int register_offset) const {
  Pins pins = 0;
  for (const Port& port : ports) {
    pins |= (avr_->data[port.input_register + register_offset] & port.mask) << port.first_pin;
  }
  return pins;
}

Pins Uno::outputs() const { return gather(direction_offset); }
Pins Uno::raised() const { return gather(output_offset); }

void Uno::on_pins(const std::function<void()>& changed) {
  for (const Port& port : ports) {
    for (const int offset : {direction_offset, output_offset}) {
      on_register_write(port.input_register + offset, [changed](std::uint8_t) { changed(); });
    }
  }
}

void Uno::on_input(const std::function<Pins()>& levels) {
  for (const Port& port : ports) {
    on_register_read(port.input_register,
                     [levels, port] { return levels() >> port.first_pin & port.mask; });
  }
}

void Uno::on_serial(std::function<void(std::uint8_t)> received) {
  avr_irq_register_notify(avr_io_getirq(avr_.get(), AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                          notify, &listeners_.emplace_back(std::move(received)));
}

void Uno::send_serial(std::uint8_t byte) {
  avr_raise_irq(avr_io_getirq(avr_.get(), AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
}

void Uno::on_register_write(int address, std::function<void(std::uint8_t)> written) {
  avr_irq_register_notify(avr_iomem_getirq(avr_.get(), address, nullptr, AVR_IOMEM_IRQ_ALL), notify,
                          &listeners_.emplace_back(std::move(written)));
}

void Uno::on_register_read(int address, std::function<std::uint8_t()> value) {
  // avr_register_io_read() would refuse to replace simavr's own reader of a port.
  auto& reader = avr_->io[AVR_DATA_TO_IO(address)].r;
  reader.param = &readers_.emplace_back(std::move(value));
  reader.c = [](avr_t*, avr_io_addr_t, void* read) {
    return (*static_cast<std::function<std::uint8_t()>*>(read))();
  };
}

void Uno::after(Cycles cycles, std::function<void()> action) {
  agenda_.emplace(now() + cycles, std::move(action));
}

}  // namespace oxo::uno
