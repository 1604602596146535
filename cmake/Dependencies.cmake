# The libraries that oxo uses. The engine alone needs only the first group.

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  include(${oxo_SOURCE_DIR}/bindings/js/wasm/dependencies.cmake)
  return()
endif()

find_package(Threads REQUIRED)

if(NOT OXO_SELF_CONTAINED)
  find_library(WEBP_LIBRARY webp)
elseif(NOT CMAKE_CROSSCOMPILING)
  find_library(WEBP_LIBRARY libwebp.a)
endif()
find_path(WEBP_INCLUDE_DIR webp/decode.h)
if(WEBP_LIBRARY AND WEBP_INCLUDE_DIR)
  add_library(webp::webp UNKNOWN IMPORTED)
  set_target_properties(webp::webp PROPERTIES
    IMPORTED_LOCATION ${WEBP_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${WEBP_INCLUDE_DIR})
endif()

if(OXO_SELF_CONTAINED)
  include(${CMAKE_CURRENT_LIST_DIR}/HeaderLibraries.cmake)
  set(OXO_WITH_VISION ON)
  set(OXO_WITH_SERVER ON)
  return()
endif()

find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)

if(OXO_BUILD_TESTS)
  find_package(GTest REQUIRED)
endif()

if(NOT OXO_BUILD_APPS)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# A first game does not wait for these two, nor for the code that needs them.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(STB_INCLUDE_DIR)
  add_library(stb::stb INTERFACE IMPORTED)
  target_include_directories(stb::stb INTERFACE ${STB_INCLUDE_DIR})
  set(OXO_WITH_VISION ON)
else()
  message(STATUS "No stb: building without `see`, `bot` and --image")
endif()

find_path(ASIO_INCLUDE_DIR asio.hpp)
if(ASIO_INCLUDE_DIR)
  add_library(asio::asio INTERFACE IMPORTED)
  target_include_directories(asio::asio INTERFACE ${ASIO_INCLUDE_DIR})
  set(OXO_WITH_SERVER ON)
else()
  message(STATUS "No Asio: building without `serve`")
endif()
