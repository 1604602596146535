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
add_custom_target(node_modules DEPENDS ${source}/node_modules/.package-lock.json)

# What goes into the site as it is.
set(examples ${oxo_SOURCE_DIR}/arduino/Oxo/examples)
file(GLOB sketches RELATIVE ${examples} CONFIGURE_DEPENDS ${examples}/*)
set(firmware ${OXO_FIRMWARE_DIR}/Oxo.zip)
foreach(sketch IN LISTS sketches)
  list(APPEND firmware ${OXO_FIRMWARE_DIR}/${sketch}.hex ${OXO_FIRMWARE_DIR}/${sketch}.ino)
endforeach()

file(GLOB_RECURSE page CONFIGURE_DEPENDS public/* site/* src/*)
add_custom_command(OUTPUT ${oxo_BINARY_DIR}/web/index.html
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${work}/public ${work}/Oxo
  COMMAND ${CMAKE_COMMAND} -E copy_directory public ${work}/public
  COMMAND ${CMAKE_COMMAND} -E make_directory ${work}/public/firmware
  COMMAND ${CMAKE_COMMAND} -E copy ${firmware} ${work}/public/firmware
  COMMAND ${CMAKE_COMMAND} -E copy ${oxo_BINARY_DIR}/js/package/connect4.book
    ${oxo_BINARY_DIR}/js/package/gomoku.weights ${oxo_BINARY_DIR}/js/package/renju.weights
    ${oxo_BINARY_DIR}/js/package/rack.weights ${work}/public
  COMMAND ${CMAKE_COMMAND} -E chdir ${work} ${CMAKE_COMMAND} -E tar xf ${OXO_FIRMWARE_DIR}/Oxo.zip
  COMMAND ${OXO_NPM_RUN} build
  DEPENDS ${page} index.html vite.config.ts ${source}/node_modules/.package-lock.json
    ${OXO_JS_TARBALL} ${oxo_BINARY_DIR}/js/wasm32/reader.wasm ${firmware}
  WORKING_DIRECTORY ${source} COMMENT "Building the page" VERBATIM)
add_custom_target(web DEPENDS ${oxo_BINARY_DIR}/web/index.html)
add_dependencies(web js firmware)

if(NOT OXO_BUILD_TESTS)
  return()
endif()

add_test(NAME web.build
  COMMAND ${CMAKE_COMMAND} --build ${oxo_BINARY_DIR} --target web screens_draw uno_on_usb)
set_tests_properties(web.build PROPERTIES FIXTURES_SETUP web RUN_SERIAL ON)
foreach(check types lint format package browser other-browsers)
  add_test(NAME web.${check} COMMAND ${OXO_NPM_RUN} ${check} WORKING_DIRECTORY ${source})
  set_tests_properties(web.${check} PROPERTIES FIXTURES_REQUIRED web)
endforeach()
set_property(TEST web.browser APPEND PROPERTY FIXTURES_REQUIRED python)
set_tests_properties(web.types web.lint web.format PROPERTIES LABELS lint)
set_tests_properties(web.other-browsers PROPERTIES LABELS browsers COST 100)
# The longest test starts first, so that the others run beside it.
set_tests_properties(web.browser PROPERTIES COST 200 TIMEOUT 1500)
