// `uno_on_usb MODEL` is a UsbBoard for the page's tests. Each line of its input is an order in
// JSON, with any of the keys below, and gets a line with what the chip has sent meanwhile.

#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "testkit/uno/usb_board.hpp"

namespace oxo::uno {
namespace {

using Json = nlohmann::json;

Json obey(UsbBoard& board, const Json& order) {
  if (order.contains("baud")) board.set_baud(order["baud"]);
  if (order.contains("dtr")) board.set_dtr(order["dtr"]);
  if (order.contains("reset")) board.uno.reset();
  if (order.contains("flip")) board.uno.flip_flash_bit(order["flip"]);
  if (order.contains("press")) {
    board.uno.run_for(milliseconds(200));  // A sketch reads no button while it prints its board.
    board.switches.press(order["press"].get<Button>());
  }
  if (order.contains("write")) {
    const Bytes bytes = order["write"];
    board.write(std::string(bytes.begin(), bytes.end()));
  }
  board.run_until_answer(milliseconds(order.value("run", 0)));

  const std::string sent = board.read();
  Json answer{{"read", Bytes(sent.begin(), sent.end())},
              {"framingError", board.take_framing_error()}};
  if (order.contains("dump")) answer["flash"] = board.uno.flash();
  return answer;
}

}  // namespace
}  // namespace oxo::uno

int main(int count, char** arguments) {
  try {
    oxo::uno::UsbBoard board(count > 1 ? arguments[1] : "uno");
    for (std::string line; std::getline(std::cin, line);) {
      std::cout << oxo::uno::obey(board, nlohmann::json::parse(line)) << '\n' << std::flush;
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
