#include "testkit/uno/usb_board.hpp"

#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace oxo::uno {
namespace {

Uno::Bootloader bootloader_of(std::string_view model) {
  if (model == "uno") return {OXO_PROBE_DIR "/optiboot_atmega328p.hex"};
  if (model == "atmega168") return {OXO_PROBE_DIR "/optiboot_atmega168.hex", "atmega168"};
  if (model == "old-nano") return {OXO_BOOTLOADERS_DIR "/atmega/ATmegaBOOT_168_atmega328.hex"};
  throw std::runtime_error("there is no board " + std::string(model));
}

}  // namespace

UsbBoard::UsbBoard(std::string_view model) : uno(bootloader_of(model)) {
  uno.on_serial([this](std::uint8_t byte) {
    last_received_ = uno.now();
    if (bauds_agree()) {
      received_ += static_cast<char>(byte);
    } else {
      framing_error_ = true;
    }
  });
}

void UsbBoard::set_dtr(bool asserted) {
  if (asserted && !dtr_) uno.reset();
  dtr_ = asserted;
}

void UsbBoard::write(std::string_view bytes) {
  for (const char byte : bytes) {
    uno.run_for(cycles_per_byte());
    if (bauds_agree()) uno.send_serial(byte);
  }
}

void UsbBoard::run_until_answer(Cycles most) {
  // simavr's port can be several times slower than the rate that it was set to.
  const Cycles pause = 10 * cycles_per_byte();
  uno.run_until([&] { return !received_.empty() && uno.now() - last_received_ > pause; }, most);
}

std::string UsbBoard::read() { return std::exchange(received_, ""); }

bool UsbBoard::take_framing_error() { return std::exchange(framing_error_, false); }

bool UsbBoard::bauds_agree() const { return std::abs(uno.baud() - baud_) < baud_ / 25; }

// simavr counts eleven bits to a byte.
Cycles UsbBoard::cycles_per_byte() const { return 11 * milliseconds(1000) / baud_; }

}  // namespace oxo::uno
