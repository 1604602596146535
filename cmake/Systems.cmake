# What differs between Linux, macOS, Windows and WebAssembly.

if(MSVC)
  message(FATAL_ERROR "oxo needs GCC or Clang. On Windows, use MinGW-w64: see docs/install.md.")
endif()

# Adds STEM_posix.cpp, STEM_windows.cpp or STEM_wasm.cpp to `target`.
function(oxo_add_system_source target stem)
  if(WIN32)
    target_sources(${target} PRIVATE ${stem}_windows.cpp)
    # The macros of windows.h must not reach other files.
    set_source_files_properties(${stem}_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    target_sources(${target} PRIVATE ${stem}_wasm.cpp)
  else()
    target_sources(${target} PRIVATE ${stem}_posix.cpp)
  endif()
endfunction()

if(WIN32)
  enable_language(RC)
  add_compile_definitions(WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  # A search needs the stack that it has elsewhere.
  add_link_options(LINKER:--stack,8388608)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # There GCC spills AVX registers to a stack that it has not aligned for them.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()

if(OXO_SELF_CONTAINED AND WIN32)
  add_link_options(-static)
elseif(OXO_SELF_CONTAINED AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()
