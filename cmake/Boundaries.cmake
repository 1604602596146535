# Headers lie beside their sources and are included by their path from the root, yet the root is on
# no include path. Each part gets a folder of forwarding headers instead, so that a file can include
# only its own part and the parts that its target links.

# Lets `target` include the headers of `part`, which is a folder of the root.
function(oxo_use_headers target scope part)
  set(folder ${oxo_BINARY_DIR}/headers/${part})
  get_property(is_made GLOBAL PROPERTY oxo_headers_${part})
  if(NOT is_made)
    set_property(GLOBAL PROPERTY oxo_headers_${part} ON)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${oxo_SOURCE_DIR}
      ${oxo_SOURCE_DIR}/${part}/*.hpp)
    foreach(header IN LISTS headers)
      file(CONFIGURE OUTPUT ${folder}/${header} CONTENT "#include \"${oxo_SOURCE_DIR}/${header}\"\n")
    endforeach()
  endif()
  target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${folder}>)
endfunction()

# The engine keeps its headers to itself: engine/include is the only way in.
function(oxo_use_own_headers target)
  file(RELATIVE_PATH path ${oxo_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REGEX MATCH "^(testkit/|bindings/)?[^/]+" part ${path})
  if(part MATCHES "^(engine|bench|train)$")
    oxo_use_headers(${target} PRIVATE engine)
    oxo_use_headers(${target} PRIVATE ${part})
  else()
    oxo_use_headers(${target} PUBLIC ${part})
  endif()
endfunction()
