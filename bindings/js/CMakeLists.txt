# The target `js`: the npm package, unpacked in the build's folder js/package, and as a tarball
# beside that. It is made and checked with the page's tools.

set(work ${CMAKE_CURRENT_BINARY_DIR})
set(source ${CMAKE_CURRENT_SOURCE_DIR})

# The same source tree again, through the WebAssembly toolchain. It is built for size, but for
# Connect Four's search.
include(ExternalProject)
get_target_property(fmt_includes fmt::fmt INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(expected_includes tl::expected INTERFACE_INCLUDE_DIRECTORIES)
get_target_property(json_includes nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
string(JOIN "|" host_includes ${fmt_includes} ${expected_includes} ${json_includes})
set(wasm ${work}/wasm32/oxo.wasm)
ExternalProject_Add(wasm
  SOURCE_DIR ${oxo_SOURCE_DIR} BINARY_DIR ${work}/wasm32 PREFIX ${work}/wasm32-steps
  LIST_SEPARATOR |
  CMAKE_ARGS --toolchain ${source}/wasm/toolchain.cmake --log-level=WARNING
    -DCMAKE_BUILD_TYPE=MinSizeRel -DOXO_WARNINGS_AS_ERRORS=ON
    -DOXO_HOST_INCLUDES=${host_includes}
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --target oxo_wasm oxo_reader_wasm
  BUILD_ALWAYS ON BUILD_BYPRODUCTS ${wasm} ${work}/wasm32/reader.wasm
  INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)

set(package ${work}/package)
set(book ${oxo_SOURCE_DIR}/engine/book/connect4.book)
set(weights gomoku.weights rack.weights renju.weights)
list(TRANSFORM weights PREPEND ${oxo_SOURCE_DIR}/engine/heuristic/)
set(notices ${oxo_SOURCE_DIR}/packaging/Notices.cmake)
set(tsc ${oxo_SOURCE_DIR}/web/node_modules/.bin/tsc)
set(OXO_JS_TARBALL ${work}/oxo-engine-${oxo_VERSION}.tgz CACHE INTERNAL "The npm package")
file(GLOB modules CONFIGURE_DEPENDS src/*)
add_custom_command(OUTPUT ${OXO_JS_TARBALL}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
  COMMAND ${tsc} --outDir ${package}
  COMMAND ${CMAKE_COMMAND} -E copy package.json README.md ${wasm} ${book} ${weights} ${package}
  COMMAND ${CMAKE_COMMAND} -DNOTICES=${package}/LICENSE -P ${notices}
  COMMAND ${CMAKE_COMMAND} -E chdir ${package} npm pkg set version=${oxo_VERSION}
  COMMAND ${CMAKE_COMMAND} -E chdir ${package} npm pack --silent --pack-destination ${work}
  DEPENDS ${modules} package.json README.md tsconfig.json ${wasm} ${book} ${weights} ${notices}
  WORKING_DIRECTORY ${source} COMMENT "Building the JavaScript package" VERBATIM)
add_custom_target(js DEPENDS ${OXO_JS_TARBALL})
add_dependencies(js wasm node_modules)

if(NOT OXO_BUILD_TESTS)
  return()
endif()

add_subdirectory(wasm)
