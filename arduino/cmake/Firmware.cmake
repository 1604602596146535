# The target `firmware`: Oxo.zip, and for each example SKETCH.elf, .hex and a single-file .ino.
# The AVR tools are looked for only when it is built.

set(OXO_ARDUINO_HARDWARE /usr/share/arduino/hardware /usr/share/arduino-builder
  CACHE STRING "The hardware folders for arduino-builder")
set(OXO_FIRMWARE_DIR ${oxo_BINARY_DIR}/firmware CACHE INTERNAL "")

set(library ${CMAKE_CURRENT_SOURCE_DIR}/Oxo)
set(scripts ${CMAKE_CURRENT_LIST_DIR})
set(sketchbook ${CMAKE_CURRENT_BINARY_DIR}/sketchbook)
set(zip ${OXO_FIRMWARE_DIR}/Oxo.zip)
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS ${library}/*)
file(GLOB guide CONFIGURE_DEPENDS
  ${oxo_SOURCE_DIR}/docs/arduino*.md ${oxo_SOURCE_DIR}/docs/images/arduino*)
file(GLOB sketches RELATIVE ${library}/examples CONFIGURE_DEPENDS ${library}/examples/*)

# The runs of arduino-builder share one compiled core, so they must take turns.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS arduino_builder=1)

# Sets `variable` to a command that builds the sketch `ino` into `output`.elf and .hex, with the
# libraries in the folder `libraries`. Further arguments are options of BuildSketch.cmake.
function(oxo_sketch_command variable ino libraries output)
  string(JOIN "$<SEMICOLON>" hardware ${OXO_ARDUINO_HARDWARE})
  set(${variable} ${CMAKE_COMMAND} -DINO=${ino} -DLIBRARIES=${libraries} -DOUTPUT=${output}
    -DHARDWARE=${hardware} -DWORK=${oxo_BINARY_DIR}/arduino/work ${ARGN}
    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BuildSketch.cmake PARENT_SCOPE)
endfunction()

add_custom_command(OUTPUT ${zip}
  COMMAND ${CMAKE_COMMAND} -DLIBRARY=${library} -DLICENSE=${oxo_SOURCE_DIR}/LICENSE -DZIP=${zip}
    -DDOCS=${oxo_SOURCE_DIR}/docs -DSKETCHBOOK=${sketchbook} -P ${scripts}/Package.cmake
  DEPENDS ${library_files} ${guide} ${scripts}/Package.cmake
  COMMENT "Packing Oxo.zip" VERBATIM)

# The examples are built as a maker gets them: from the .zip, unpacked into an empty sketchbook.
foreach(sketch IN LISTS sketches)
  set(output ${OXO_FIRMWARE_DIR}/${sketch})
  set(ino examples/${sketch}/${sketch}.ino)
  oxo_sketch_command(build ${sketchbook}/libraries/Oxo/${ino} ${sketchbook}/libraries ${output})
  add_custom_command(OUTPUT ${output}.elf ${output}.hex ${output}.ino
    COMMAND ${build}
    COMMAND ${CMAKE_COMMAND} -DINO=${library}/${ino} -DSOURCE=${library}/src
      -DOUTPUT=${output}.ino -P ${scripts}/SingleFile.cmake
    DEPENDS ${zip} ${scripts}/BuildSketch.cmake ${scripts}/SingleFile.cmake
    JOB_POOL arduino_builder COMMENT "Building the sketch ${sketch}" VERBATIM)
  list(APPEND firmware_files ${output}.hex)
endforeach()

add_custom_target(firmware DEPENDS ${firmware_files})
