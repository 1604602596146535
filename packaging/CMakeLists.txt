include(CMakePackageConfigHelpers)

# The engine, for find_package(oxo).
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/oxo)
foreach(part base rules core book tactics gravity placement prover heuristic verify engine)
  set_target_properties(oxo_${part} PROPERTIES EXPORT_NAME ${part})
  install(TARGETS oxo_${part} EXPORT oxo-targets)
endforeach()
install(DIRECTORY ${oxo_SOURCE_DIR}/engine/include/oxo TYPE INCLUDE PATTERN internal EXCLUDE)
install(EXPORT oxo-targets NAMESPACE oxo:: DESTINATION ${package_dir})
write_basic_package_version_file(oxo-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES oxo-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/oxo-config-version.cmake
  DESTINATION ${package_dir})

if(NOT OXO_BUILD_APPS)
  install(FILES ${oxo_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
  return()
endif()

install(CODE "set(NOTICES [[${CMAKE_CURRENT_BINARY_DIR}/copyright]])")
install(SCRIPT Notices.cmake)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)

# What a release's archive holds. The page is the same for every system, and is built once.
set(archive COMPONENT archive EXCLUDE_FROM_ALL)
install(TARGETS oxo pbrain-oxo oxo_c RUNTIME ${archive} LIBRARY ${archive} ARCHIVE ${archive})
install(FILES ${oxo_SOURCE_DIR}/api/include/oxo.h TYPE INCLUDE ${archive})
install(FILES ${oxo_SOURCE_DIR}/LICENSE DESTINATION . ${archive})
if(OXO_SITE)
  install(DIRECTORY ${OXO_SITE}/ DESTINATION share/oxo/web ${archive})
endif()

if(OXO_SELF_CONTAINED)
  oxo_add_executable(stand_in_adb SOURCES tests/stand_in_adb.cpp)
  set_target_properties(stand_in_adb PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The manual is written by a program that must run here.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

oxo_add_executable(oxo_manual SOURCES manual.cpp LIBRARIES oxo_commands)
target_compile_options(oxo_manual PRIVATE -O0)
add_custom_command(OUTPUT oxo.1 oxo.bash COMMAND oxo_manual oxo.1 oxo.bash DEPENDS oxo_manual)
add_custom_target(manual ALL DEPENDS oxo.1 oxo.bash)

set(data_dir ${CMAKE_INSTALL_DATADIR}/oxo)
install(TARGETS oxo pbrain-oxo)
install(TARGETS oxo_c EXPORT oxo-targets)
install(FILES ${oxo_SOURCE_DIR}/api/include/oxo.h TYPE INCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oxo.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/oxo.bash RENAME oxo
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${oxo_SOURCE_DIR}/engine/book/connect4.book DESTINATION ${data_dir})
install(DIRECTORY ${oxo_BINARY_DIR}/web DESTINATION ${data_dir} OPTIONAL)
install(CODE "if(NOT EXISTS [[${oxo_BINARY_DIR}/web/index.html]])
  message(WARNING \"The page is left out. To have it, build the target `web` and install again.\")
endif()")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "the oxo authors")
set(CPACK_PACKAGE_DESCRIPTION "Play in a terminal or a browser, solve and prove positions, read a
board from a screenshot, and play an Android app through adb.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "adb, libexpected-dev, libfmt-dev")
include(CPack)

if(OXO_BUILD_TESTS)
  foreach(route prefix deb fetch_content)
    add_test(NAME Install.${route} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/install
      ${route} ${oxo_SOURCE_DIR} ${oxo_BINARY_DIR})
  endforeach()
  set_tests_properties(Install.prefix Install.deb PROPERTIES
    RESOURCE_LOCK install_manifest FIXTURES_REQUIRED web)
  set_tests_properties(Install.fetch_content PROPERTIES COST 100 LABELS exhaustive)
  foreach(guard version publish clusters)
    add_test(NAME Release.${guard} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/release ${guard})
  endforeach()
endif()
