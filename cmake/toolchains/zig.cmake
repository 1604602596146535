# Clang, as Zig wraps it: with the C library of many systems, and a static C++ library.
# `pip install ziglang` gives the program.
find_program(ZIG python-zig REQUIRED)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG)
set(CMAKE_CXX_COMPILER ${ZIG} c++ -target ${zig_target})
# Without these, even CMake's trials would have Zig spend minutes on a C++ library for debugging.
set(CMAKE_CXX_FLAGS_INIT "-O1 -g0 -s -fno-sanitize=undefined")

# Zig passes Clang's options through a driver of its own, so the build keeps to plain compiling.
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
