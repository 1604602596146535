# Builds the sketch INO into OUTPUT.elf and OUTPUT.hex, as the IDE would with all its warnings on.
# A warning from anywhere but the Arduino core is an error.
#
#   LIBRARIES, HARDWARE   folders, as in the IDE
#   WORK                  a folder for what is left over, and for the core that all builds share
#   BOARD                 optional: an AVR board other than the Uno, as the IDE names it
#   DEFINE                optional: settings to uncomment at the top of the sketch, as A,B

find_program(builder arduino-builder)
if(NOT builder)
  message(FATAL_ERROR "The firmware needs arduino-builder. On Debian or Ubuntu:\n"
    "  sudo apt-get install gcc-avr avr-libc arduino-core-avr arduino-builder")
endif()

# The IDE wants a sketch in a folder of its name.
cmake_path(GET OUTPUT FILENAME name)
set(sketch ${WORK}/${name}/${name}.ino)
set(objects ${WORK}/${name}.build)
file(REMOVE_RECURSE ${objects})
file(MAKE_DIRECTORY ${objects} ${WORK}/core ${LIBRARIES})
file(READ ${INO} text)
if(DEFINE)
  string(REPLACE "," "|" DEFINE ${DEFINE})
  string(REGEX REPLACE "// (#define (${DEFINE}) )" "\\1" text "${text}")
endif()
file(WRITE ${sketch} "${text}")

if(NOT BOARD)
  set(BOARD uno)
endif()
list(TRANSFORM HARDWARE PREPEND -hardware=)
execute_process(
  COMMAND ${builder} -compile ${HARDWARE} -tools /usr/bin -libraries ${LIBRARIES}
    -fqbn arduino:avr:${BOARD} -warnings all -build-path ${objects} -build-cache ${WORK}/core
    # Debian's core does not compile without this.
    -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ ${sketch}
  RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)

string(REGEX REPLACE "[^\n]*/cores/arduino/[^\n]*" "" ours "${log}")
if(failed OR ours MATCHES "warning:")
  message(NOTICE "${log}")
  message(FATAL_ERROR "${name} does not build cleanly")
endif()

cmake_path(GET OUTPUT PARENT_PATH folder)
file(MAKE_DIRECTORY ${folder})
foreach(extension elf hex)
  file(COPY_FILE ${objects}/${name}.ino.${extension} ${OUTPUT}.${extension})
endforeach()
