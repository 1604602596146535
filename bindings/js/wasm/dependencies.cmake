# The engine's libraries for WebAssembly. All work as headers alone. Each is linked into a folder
# of its own, because the folder that they are installed in also holds the host's C library.

function(oxo_import_headers target folder)
  set(include ${oxo_BINARY_DIR}/include)
  find_file(${folder}_HEADERS ${folder} PATHS ${OXO_HOST_INCLUDES} NO_DEFAULT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${${folder}_HEADERS} ${include}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${include})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

oxo_import_headers(tl::expected tl)
# To save the download, fmt prints no floating-point number here. Round one to an integer first.
oxo_import_headers(fmt::fmt fmt FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=44
  FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0 FMT_USE_LONG_DOUBLE=0)
oxo_import_headers(nlohmann_json::nlohmann_json nlohmann JSON_NO_IO)
add_library(Threads::Threads INTERFACE IMPORTED)
