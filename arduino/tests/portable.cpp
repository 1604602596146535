// Uses all of the library, for the linter and for compilers of other chips to check.

#include <Oxo.h>
#include <Oxo4x4.h>
#include <Oxo5x5.h>
#include <OxoConnectFour.h>
#include <OxoLcd.h>
#include <OxoLeds.h>
#include <OxoSerial.h>

template class Oxo::Game<Oxo::Search3x3>;
template class Oxo::Game<Oxo::Table3x3>;
template class Oxo::SerialGame<Oxo::Search3x3>;
template class Oxo::SerialGame<Oxo::Player4x4>;
template class Oxo::SerialGame<Oxo::Player5x5>;
template class Oxo::SerialGame<Oxo::ConnectFour>;
