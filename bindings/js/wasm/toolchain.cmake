# Debian's clang, with its libc++ for WebAssembly, which has no exceptions and no threads.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)

# Not the _INIT variables, which would take in the host's CXXFLAGS and LDFLAGS.
set(CMAKE_CXX_FLAGS "-fno-exceptions -fno-rtti -mbulk-memory -mnontrapping-fptoint -flto")
set(CMAKE_EXE_LINKER_FLAGS "")
