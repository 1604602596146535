// WS2812 LEDs and their buttons: nine of each, or an 8x8 matrix and three.
#pragma once

#include "Oxo/drivers/LayoutSetup.h"
#include "Oxo/drivers/LedGrid.h"
#include "Oxo/drivers/LedMatrix.h"
#include "Oxo/drivers/WiringLesson.h"
