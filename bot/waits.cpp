#include "bot/waits.hpp"

namespace oxo::bot {

WaitWords words_for(Wait wait) {
  switch (wait) {
    case Wait::picture:
      return {
          "The screen is black. Please wake the phone and unlock it.",
          "the screen capture was black or empty",
          "wake and unlock the phone; if the app is showing, name its display with --display, or "
          "else its window is secure (FLAG_SECURE) and cannot be captured, so use another app"};
    case Wait::board:
      return {"No board is visible. Please open a game, and close any advert or dialog.",
              "no board was visible",
              "open a game and close any advert, or say where the board is with --box X,Y,W,H and "
              "--game"};
    case Wait::uncovering:
      return {"Something covers the board. If it is an advert or a dialog, please close it.",
              "the board was covered", "close the advert or dialog, or raise --patience"};
    case Wait::legal_board:
      return {"No legal moves lead to this board. Please restore the game, or start a new one.",
              "no legal moves explained the board",
              "start a new game; if the board is misread, --record DIR shows how"};
    case Wait::opponent:
      return {"", "the opponent did not move",
              "set the app to play against the computer, or raise --patience"};
    case Wait::user:
      return {"", "the advised move was not played", "play it on the phone, or raise --patience"};
    case Wait::next_game:
      return {"Waiting for the next game. Please start it, and close any advert.",
              "no new game began",
              "start one on the phone, give the app's button for it as --again X,Y, or raise "
              "--patience"};
    default:
      return {"", "the board did not settle", "turn off the app's animations, or raise --patience"};
  }
}

}  // namespace oxo::bot
