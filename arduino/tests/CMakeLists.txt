oxo_add_test(arduino_tests ALSO sanitize
  SOURCES game_test.cpp players_test.cpp protocol_test.cpp
  LIBRARIES oxo_compiler oxo_reference)


# The real firmware, on a simulated Uno.
oxo_sketch_command(build_demo ${library}/examples/LedBoard/LedBoard.ino ${sketchbook}/libraries
  ${CMAKE_CURRENT_BINARY_DIR}/LedBoardDemo -DDEFINE=DEMO_MODE,CLASSIC_SCORES)
add_custom_command(OUTPUT LedBoardDemo.elf COMMAND ${build_demo} DEPENDS ${zip}
  JOB_POOL arduino_builder COMMENT "Building the sketch LedBoard as a demo" VERBATIM)
add_custom_target(demo_firmware DEPENDS LedBoardDemo.elf)
add_dependencies(demo_firmware firmware)

oxo_add_test(sketch_tests
  SOURCES sketches/lcd_board_test.cpp sketches/led_board_test.cpp sketches/same_moves_test.cpp
    sketches/serial_test.cpp sketches/sketch.cpp sketches/wiring_test.cpp
  LIBRARIES oxo_compiler oxo_uno)
target_compile_definitions(sketch_tests PRIVATE OXO_FIRMWARE_DIR="${OXO_FIRMWARE_DIR}")
add_dependencies(sketch_tests demo_firmware)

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
    PROPERTIES RESOURCE_LOCK arduino_builder)
endforeach()

# Other chips: the game compiles, and the wired sketches say why they do not.
find_program(OXO_CLANG_CXX NAMES clang++-19 clang++ REQUIRED)
set(cross ${OXO_CLANG_CXX} -std=c++11 -ffreestanding -nostdlibinc -I${library}/src)
set(RP2040 --target=thumbv6m-none-eabi)
set(ESP32C3 --target=riscv32 -march=rv32imc)
foreach(chip RP2040 ESP32C3)
  add_test(NAME OtherChips.TheLibraryCompilesFor${chip}
    COMMAND ${cross} ${${chip}} -Os -Wall -Wextra -Wpedantic -Werror
      -c ${CMAKE_CURRENT_SOURCE_DIR}/portable.cpp -o ${chip}.o)
endforeach()
foreach(sketch LedBoard LcdBoard)
  add_test(NAME OtherChips.${sketch}NamesTheBoardThatItNeeds
    COMMAND ${cross} ${RP2040} -fsyntax-only -x c++ ${library}/examples/${sketch}/${sketch}.ino)
  set_tests_properties(OtherChips.${sketch}NamesTheBoardThatItNeeds
    PROPERTIES PASS_REGULAR_EXPRESSION "error: \"Oxo's ... driver needs")
endforeach()

# The project's lint rules, on the library as C++11.
find_program(OXO_CLANG_TIDY NAMES clang-tidy-19 clang-tidy REQUIRED)
add_test(NAME ArduinoLibrary.PassesLint
  COMMAND ${OXO_CLANG_TIDY} --quiet
    ${CMAKE_CURRENT_SOURCE_DIR}/portable.cpp -- -std=c++11 -I${library}/src)
