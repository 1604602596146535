# The target `web`: the static site, in the build's folder `web`. The tools that make it are looked
# for only when it is built.

set(work ${CMAKE_CURRENT_BINARY_DIR})
set(source ${CMAKE_CURRENT_SOURCE_DIR})

set(OXO_NPM_RUN ${CMAKE_COMMAND} -E env OXO_BUILD=${oxo_BINARY_DIR} npm run --silent
  CACHE INTERNAL "Runs a script of package.json on this build")
add_custom_command(OUTPUT ${source}/node_modules/.package-lock.json
  COMMAND npm ci --ignore-scripts --loglevel=error
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${source} COMMENT "Installing the page's packages" VERBATIM)

# The same source tree again, through the WebAssembly toolchain. It is built for size, but for
# Connect Four's search.
include(ExternalProject)
get_target_property(fmt_includes fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(expected_includes tl::expected INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(json_includes nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
string(JOIN "|" host_includes ${fmt_includes} ${expected_includes} ${json_includes})
set(wasm ${work}/wasm/oxo.wasm)
ExternalProject_Add(wasm
  SOURCE_DIR ${oxo_SOURCE_DIR} BINARY_DIR ${work}/wasm PREFIX ${work}/wasm-steps
  LIST_SEPARATOR |
  CMAKE_ARGS --toolchain ${source}/wasm-toolchain.cmake --log-level=WARNING
    -DCMAKE_BUILD_TYPE=MinSizeRel -DOXO_WARNINGS_AS_ERRORS=ON
    -DOXO_HOST_INCLUDES=${host_includes}
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --target oxo_wasm
  BUILD_ALWAYS ON BUILD_BYPRODUCTS ${wasm} INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)

# What goes into the site as it is.
set(examples ${oxo_SOURCE_DIR}/arduino/Oxo/examples)
file(GLOB sketches RELATIVE ${examples} CONFIGURE_DEPENDS ${examples}/*)
set(firmware ${OXO_FIRMWARE_DIR}/Oxo.zip)
foreach(sketch IN LISTS sketches)
  list(APPEND firmware ${OXO_FIRMWARE_DIR}/${sketch}.hex ${OXO_FIRMWARE_DIR}/${sketch}.ino)
endforeach()
set(book ${oxo_SOURCE_DIR}/engine/solver/connect4.book)

file(GLOB_RECURSE page CONFIGURE_DEPENDS public/* site/* src/*)
set(notices ${oxo_SOURCE_DIR}/packaging/Notices.cmake)
add_custom_command(OUTPUT ${oxo_BINARY_DIR}/web/index.html
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${work}/public ${work}/Oxo
  COMMAND ${CMAKE_COMMAND} -E copy_directory public ${work}/public
  COMMAND ${CMAKE_COMMAND} -E make_directory ${work}/public/firmware
  COMMAND ${CMAKE_COMMAND} -E copy ${firmware} ${work}/public/firmware
  COMMAND ${CMAKE_COMMAND} -E copy ${book} ${work}/public
  COMMAND ${CMAKE_COMMAND} -E chdir ${work} ${CMAKE_COMMAND} -E tar xf ${OXO_FIRMWARE_DIR}/Oxo.zip
  COMMAND ${CMAKE_COMMAND} -DNOTICES=${work}/notices.txt -P ${notices}
  COMMAND ${OXO_NPM_RUN} build
  DEPENDS ${page} index.html vite.config.ts ${source}/node_modules/.package-lock.json
    ${wasm} ${firmware} ${book} ${notices}
  WORKING_DIRECTORY ${source} COMMENT "Building the page" VERBATIM)
add_custom_target(web DEPENDS ${oxo_BINARY_DIR}/web/index.html)
add_dependencies(web wasm firmware)

if(NOT OXO_BUILD_TESTS)
  return()
endif()

add_subdirectory(binding)

add_test(NAME web.build COMMAND ${CMAKE_COMMAND} --build ${oxo_BINARY_DIR} --target web)
set_tests_properties(web.build PROPERTIES FIXTURES_SETUP web RUN_SERIAL ON)
foreach(check types lint format browser)
  add_test(NAME web.${check} COMMAND ${OXO_NPM_RUN} ${check} WORKING_DIRECTORY ${source})
  set_tests_properties(web.${check} PROPERTIES FIXTURES_REQUIRED web)
endforeach()
