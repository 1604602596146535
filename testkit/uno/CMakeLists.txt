# A simulated Uno, and the parts that the sketches are wired to.

find_path(simavr_INCLUDE_DIR sim_avr.h PATH_SUFFIXES simavr REQUIRED)
find_library(simavr_LIBRARY simavr REQUIRED)
find_program(OXO_AVR_CXX avr-g++ REQUIRED)

# Each player alone on a chip, compiled with the IDE's options.
file(GLOB_RECURSE headers ${oxo_SOURCE_DIR}/arduino/Oxo/src/*.h)
foreach(player NoPlayer PlainMinimax Search3x3 Table3x3 Player4x4 Player5x5 ConnectFour)
  add_custom_command(OUTPUT ${player}.elf
    COMMAND ${OXO_AVR_CXX} -mmcu=atmega328p -std=gnu++11 -Os -flto -fno-exceptions
      -fno-threadsafe-statics -ffunction-sections -fdata-sections -Wl,--gc-sections
      -Wall -Wextra -Werror -I${oxo_SOURCE_DIR}/arduino/Oxo/src -DPLAYER=${player}
      ${CMAKE_CURRENT_SOURCE_DIR}/firmware/probe.cpp -o ${player}.elf
    DEPENDS firmware/probe.cpp firmware/baselines.h ${headers} VERBATIM)
  list(APPEND probes ${player}.elf)
endforeach()
add_custom_target(oxo_probes DEPENDS ${probes})

# Optiboot, from the source in the Arduino core. Debian's own .hex is 532 bytes long, and so overruns
# the 512 that an Uno has for it; these options make the same source fit.
find_program(OXO_AVR_CC avr-gcc REQUIRED)
find_program(OXO_AVR_OBJCOPY avr-objcopy REQUIRED)
find_path(OXO_BOOTLOADERS_DIR optiboot/optiboot.c PATHS ${OXO_ARDUINO_HARDWARE}
  /usr/share/arduino/hardware PATH_SUFFIXES arduino/avr/bootloaders REQUIRED)
set(chips atmega328p atmega168)
set(boot_addresses 0x7e00 0x3e00)
foreach(chip address IN ZIP_LISTS chips boot_addresses)
  add_custom_command(OUTPUT optiboot_${chip}.hex
    COMMAND ${OXO_AVR_CC} -mmcu=${chip} -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=3
      -Os -fno-inline-small-functions -fno-split-wide-types -fno-caller-saves -fno-tree-scev-cprop
      -fno-move-loop-invariants -mrelax -nostartfiles -nostdlib -Wl,--section-start=.text=${address}
      ${OXO_BOOTLOADERS_DIR}/optiboot/optiboot.c -o optiboot_${chip}.elf
    COMMAND ${OXO_AVR_OBJCOPY} -j .text -O ihex optiboot_${chip}.elf optiboot_${chip}.hex VERBATIM)
  list(APPEND bootloaders optiboot_${chip}.hex)
endforeach()
add_custom_target(oxo_bootloaders DEPENDS ${bootloaders})

oxo_add_library(oxo_uno
  SOURCES lcd.cpp led_strip.cpp probe.cpp serial_monitor.cpp switches.cpp uno.cpp usb_board.cpp
  LIBRARIES ${simavr_LIBRARY} fmt::fmt)
target_include_directories(oxo_uno SYSTEM PRIVATE ${simavr_INCLUDE_DIR})
target_compile_definitions(oxo_uno PRIVATE OXO_PROBE_DIR="${CMAKE_CURRENT_BINARY_DIR}"
  OXO_BOOTLOADERS_DIR="${OXO_BOOTLOADERS_DIR}")
add_dependencies(oxo_uno oxo_probes oxo_bootloaders)

oxo_add_executable(uno_on_usb SOURCES uno_on_usb.cpp LIBRARIES oxo_uno nlohmann_json::nlohmann_json)
