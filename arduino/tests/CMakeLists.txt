oxo_add_test(arduino_tests HOT ALSO sanitize
  SOURCES connect_four_test.cpp game_test.cpp players_test.cpp protocol_test.cpp
    other_boards_test.cpp  # Last, as it brings Arduino's macros.
  LIBRARIES oxo_compiler oxo_reference)
target_include_directories(arduino_tests SYSTEM PRIVATE core)

# The real firmware, on a simulated Uno.
oxo_sketch_command(build_demo ${library}/examples/LedBoard/LedBoard.ino ${sketchbook}/libraries
  ${CMAKE_CURRENT_BINARY_DIR}/LedBoardDemo -DDEFINE=DEMO_MODE,CLASSIC_SCORES)
add_custom_command(OUTPUT LedBoardDemo.elf COMMAND ${build_demo} DEPENDS ${zip}
  JOB_POOL arduino_builder COMMENT "Building the sketch LedBoard as a demo" VERBATIM)

# Sketches that leave the Connect Four search too little stack.
foreach(crowding GLOBALS HEAP SERIAL_GAME)
  oxo_sketch_command(build ${CMAKE_CURRENT_SOURCE_DIR}/sketches/Crowded.ino ${sketchbook}/libraries
    ${CMAKE_CURRENT_BINARY_DIR}/Crowded_${crowding} -DDEFINE=${crowding})
  add_custom_command(OUTPUT Crowded_${crowding}.elf COMMAND ${build}
    DEPENDS ${zip} sketches/Crowded.ino
    JOB_POOL arduino_builder COMMENT "Building the sketch Crowded with ${crowding}" VERBATIM)
  list(APPEND test_firmware Crowded_${crowding}.elf)
endforeach()
add_custom_target(test_firmware DEPENDS LedBoardDemo.elf ${test_firmware})
add_dependencies(test_firmware firmware)

oxo_add_test(sketch_tests EXHAUSTIVE ConnectFourSketch.WinsEveryGame*
  SOURCES sketches/connect_four_test.cpp sketches/edit_test.cpp
    sketches/lcd_board_test.cpp sketches/led_board_test.cpp sketches/same_moves_test.cpp
    sketches/serial_test.cpp sketches/sketch.cpp sketches/stack_test.cpp
    sketches/upload_test.cpp sketches/wiring_test.cpp
  LIBRARIES oxo_compiler oxo_uno)
target_compile_definitions(sketch_tests PRIVATE OXO_FIRMWARE_DIR="${OXO_FIRMWARE_DIR}")
add_dependencies(sketch_tests test_firmware)

# Each sketch builds from the unpacked .zip, and as a single file with no library installed.
foreach(sketch IN LISTS sketches)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${sketch})
  oxo_sketch_command(from_zip ${sketchbook}/libraries/Oxo/examples/${sketch}/${sketch}.ino
    ${sketchbook}/libraries ${output}FromZip)
  oxo_sketch_command(single_file ${OXO_FIRMWARE_DIR}/${sketch}.ino
    ${CMAKE_CURRENT_BINARY_DIR}/no_libraries ${output}SingleFile)
  add_test(NAME ArduinoZip.Builds${sketch} COMMAND ${from_zip})
  add_test(NAME SingleFile.Builds${sketch} COMMAND ${single_file})
  set_tests_properties(ArduinoZip.Builds${sketch} SingleFile.Builds${sketch}
    PROPERTIES RESOURCE_LOCK arduino_builder LABELS exhaustive)
endforeach()

add_test(NAME ArduinoZip.ExportsForTheLibraryManager
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/export_library_test ${zip})

# The other AVR boards, with their real core.
foreach(board leonardo mega:cpu=atmega2560)
  string(REGEX REPLACE ":.*" "" name ${board})
  oxo_sketch_command(build ${library}/examples/ConnectFour/ConnectFour.ino ${sketchbook}/libraries
    ${CMAKE_CURRENT_BINARY_DIR}/ConnectFour_${name} -DBOARD=${board})
  add_test(NAME OtherBoards.ConnectFourBuildsFor_${name} COMMAND ${build})
  set_tests_properties(OtherBoards.ConnectFourBuildsFor_${name}
    PROPERTIES RESOURCE_LOCK arduino_builder LABELS exhaustive)
endforeach()

# Other chips, with a stand-in core: each sketch and all the headers, and once each header alone.
find_program(OXO_CLANG_CXX NAMES clang++-19 clang++ REQUIRED)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${library}/src/*.h)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ${library}/examples/*.ino)
set(cross ${OXO_CLANG_CXX} -x c++ -std=gnu++11 -ffreestanding -nostdlibinc -fsyntax-only
  -Wall -Wextra -Werror -I${library}/src -I${CMAKE_CURRENT_SOURCE_DIR}/core)
set(UnoR4 --target=thumbv7em-none-eabi -DARDUINO_ARCH_RENESAS)
set(Pico --target=thumbv6m-none-eabi -DARDUINO_ARCH_RP2040)
set(MbedPico ${Pico} -DARDUINO_ARCH_MBED)
set(Esp32C6 --target=riscv32 -march=rv32imac -DARDUINO_ARCH_ESP32)
# This clang has no Xtensa, so these two differ from that one only in their macros.
set(Esp32 ${Esp32C6} -DCONFIG_IDF_TARGET_ESP32)
set(Esp8266 --target=riscv32 -DARDUINO_ARCH_ESP8266 -DESP8266)
foreach(board UnoR4 Pico MbedPico Esp32C6 Esp32 Esp8266)
  add_test(NAME OtherBoards.EveryHeaderAndSketchCompilesFor${board}
    COMMAND ${cross} ${${board}} -include Arduino.h ${examples}
      ${CMAKE_CURRENT_SOURCE_DIR}/portable.cpp)
endforeach()
add_test(NAME OtherBoards.EachHeaderCompilesAlone
  COMMAND ${cross} ${Esp32C6} -Wno-pragma-once-outside-header -Wno-unused-const-variable ${headers})

# The project's lint rules, on the library as C++11.
add_test(NAME ArduinoLibrary.PassesLint
  COMMAND clang-tidy-22 --quiet
    ${CMAKE_CURRENT_SOURCE_DIR}/portable.cpp -- -std=c++11 -I${library}/src
    -isystem ${CMAKE_CURRENT_SOURCE_DIR}/core -DARDUINO_ARCH_RP2040)
set_tests_properties(ArduinoLibrary.PassesLint PROPERTIES LABELS lint)
