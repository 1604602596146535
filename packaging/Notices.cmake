# Writes NOTICES: oxo's licence, and those of all that is compiled into the command, the page's
# engine and the firmware. The texts are the ones that Debian installs with each package.

cmake_policy(VERSION 3.25)
block()
  set(libraries
    "CLI11, in the command" libcli11-dev
    "Asio, in the command" libasio-dev
    "stb, in the command" libstb-dev
    "libwebp, in a command that reads WebP" libwebp-dev
    "The MinGW-w64 runtime, in the command for Windows" mingw-w64-common
    "{fmt}, in the command and the page" libfmt-dev
    "nlohmann-json, in the command and the page" nlohmann-json3-dev
    "tl::expected, in the command and the page" libexpected-dev
    "libc++ and compiler-rt, in the page and in the command for Linux" libc++-19-dev-wasm32
    "wasi-libc, in the page" wasi-libc
    "The Arduino core, in the firmware. To link a sketch with another core, build its .ino"
      arduino-core-avr
    "avr-libc, in the firmware" avr-libc)

  string(REPEAT = 80 rule)
  file(READ ${CMAKE_CURRENT_LIST_DIR}/../LICENSE text)
  string(PREPEND text "oxo\n\n")
  while(libraries)
    list(POP_FRONT libraries title package)
    set(copyright "Its licence is not on the machine that built this, and comes with its source.\n")
    if(EXISTS /usr/share/doc/${package}/copyright)
      file(READ /usr/share/doc/${package}/copyright copyright)
    endif()
    string(APPEND text "\n${rule}\n${title}\n\n${copyright}")
  endwhile()

  # Debian only points to the longest licences.
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" cited "${text}")
  list(REMOVE_DUPLICATES cited)
  foreach(path IN LISTS cited)
    if(EXISTS ${path})
      file(READ ${path} licence)
      string(APPEND text "\n${rule}\n${path}\n\n${licence}")
    endif()
  endforeach()
  file(WRITE ${NOTICES} "${text}")
endblock()
