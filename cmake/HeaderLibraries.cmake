# The libraries of a self-contained build, all as headers alone. They come from /usr/include, which
# serves a cross build too, or else from a download of the release that Debian 12 has.

include(FetchContent)

# Sets `variable` to the folder of an archive on GitHub, unpacked.
function(oxo_download variable name path sha256)
  message(STATUS "This system has no ${name}, so it is downloaded")
  FetchContent_Declare(${name} URL https://github.com/${path} URL_HASH SHA256=${sha256}
    SOURCE_SUBDIR not-to-be-built)
  FetchContent_MakeAvailable(${name})
  set(${variable} ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Makes `target` of HEADERS, which are files or folders, and lie in FOLDER of the ARCHIVE. They are
# copied, because /usr/include also holds the host's C library.
function(oxo_import_headers target)
  cmake_parse_arguments(arg "" "ARCHIVE;SHA256;FOLDER;DEBIAN_FOLDER" "HEADERS;DEFINITIONS" ${ARGN})
  string(REGEX MATCH "^[^:]+" name ${target})
  string(TOLOWER ${name} name)
  list(GET arg_HEADERS 0 first)
  set(source /usr/include/${arg_DEBIAN_FOLDER})
  if(NOT EXISTS ${source}/${first})
    oxo_download(source ${name} ${arg_ARCHIVE} ${arg_SHA256})
    string(APPEND source /${arg_FOLDER})
  endif()
  list(TRANSFORM arg_HEADERS PREPEND ${source}/)
  file(COPY ${arg_HEADERS} DESTINATION ${oxo_BINARY_DIR}/include)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${oxo_BINARY_DIR}/include)
  target_compile_definitions(${target} INTERFACE ${arg_DEFINITIONS})
endfunction()

oxo_import_headers(tl::expected HEADERS tl FOLDER include
  ARCHIVE TartanLlama/expected/archive/refs/tags/v1.0.0.tar.gz
  SHA256 8f5124085a124113e75e3890b4e923e3a4de5b26a973b891b3deb40e19c03cee)
# Clang 20 and later reject the way that this fmt checks its own format strings.
oxo_import_headers(fmt::fmt HEADERS fmt FOLDER include DEFINITIONS FMT_HEADER_ONLY FMT_CONSTEVAL=
  ARCHIVE fmtlib/fmt/releases/download/9.1.0/fmt-9.1.0.zip
  SHA256 cceb4cb9366e18a5742128cb3524ce5f50e88b476f1e54737a47ffdf4df4c996)

if(OXO_BUILD_APPS)
  oxo_import_headers(CLI11::CLI11 HEADERS CLI FOLDER include
    ARCHIVE CLIUtils/CLI11/archive/v2.1.2.tar.gz
    SHA256 26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
  oxo_import_headers(nlohmann_json::nlohmann_json HEADERS nlohmann FOLDER include
    ARCHIVE nlohmann/json/archive/v3.11.2.tar.gz
    SHA256 d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
  oxo_import_headers(stb::stb DEBIAN_FOLDER stb
    HEADERS stb_easy_font.h stb_image.h stb_image_write.h
    ARCHIVE nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.zip
    SHA256 93a16ee3e866e719feec459f6f132cce932c5ec751eb38e3ec1975f911353d2e)
  oxo_import_headers(asio::asio HEADERS asio FOLDER asio/include
    ARCHIVE chriskohlhoff/asio/archive/asio-1-22-1.tar.gz
    SHA256 30cb54a5de5e465d10ec0c2026d6b5917f5e89fffabdbabeb1475846fc9a2cf0)
endif()

if(OXO_BUILD_TESTS)
  set(googletest /usr/src/googletest)
  if(NOT EXISTS ${googletest})
    oxo_download(googletest googletest google/googletest/archive/release-1.12.1.tar.gz
      81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)
  endif()
  add_library(gtest STATIC EXCLUDE_FROM_ALL ${googletest}/googletest/src/gtest-all.cc
    ${googletest}/googlemock/src/gmock-all.cc ${googletest}/googlemock/src/gmock_main.cc)
  foreach(half ${googletest}/googletest ${googletest}/googlemock)
    target_include_directories(gtest SYSTEM PUBLIC ${half}/include PRIVATE ${half})
  endforeach()
  target_compile_features(gtest PUBLIC cxx_std_20)
  target_compile_options(gtest PRIVATE -O0 -fno-sanitize=undefined)
  target_link_libraries(gtest PUBLIC Threads::Threads)
  add_library(GTest::gmock ALIAS gtest)
  add_library(GTest::gtest_main ALIAS gtest)
endif()
