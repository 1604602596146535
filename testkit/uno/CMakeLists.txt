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

oxo_add_library(oxo_uno
  SOURCES lcd.cpp led_strip.cpp probe.cpp serial_monitor.cpp switches.cpp uno.cpp
  LIBRARIES ${simavr_LIBRARY} fmt::fmt)
target_include_directories(oxo_uno SYSTEM PRIVATE ${simavr_INCLUDE_DIR})
target_compile_definitions(oxo_uno PRIVATE OXO_PROBE_DIR="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(oxo_uno oxo_probes)
