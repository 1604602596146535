// A 16x2 HD44780 display and a few buttons.
#pragma once

#include "Oxo/drivers/Buttons.h"
#include "Oxo/drivers/Lcd.h"
#include "Oxo/drivers/LcdPicture.h"
#include "Oxo/drivers/Seed.h"
