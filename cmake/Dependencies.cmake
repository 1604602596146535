# The libraries that oxo uses. The engine alone needs only the first group.

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  include(${oxo_SOURCE_DIR}/bindings/js/wasm/dependencies.cmake)
  return()
endif()

find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

if(OXO_BUILD_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

if(NOT OXO_BUILD_APPS)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# stb is headers alone, so the host's copy serves a cross build too.
find_path(STB_INCLUDE_DIR stb_image.h PATHS /usr/include PATH_SUFFIXES stb CMAKE_FIND_ROOT_PATH_BOTH)
if(STB_INCLUDE_DIR)
  add_library(stb::stb INTERFACE IMPORTED)
  target_include_directories(stb::stb INTERFACE ${STB_INCLUDE_DIR})
  set(OXO_WITH_VISION ON)
else()
  message(STATUS "No stb: building without `see`, `bot` and --image")
endif()

# Through pkg-config, which knows the definitions that the library was compiled with.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
endif()
if(TARGET PkgConfig::httplib)
  set(OXO_WITH_SERVER ON)
else()
  message(STATUS "No cpp-httplib: building without `serve`")
endif()
