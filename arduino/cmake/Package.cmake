# Packs LIBRARY, LICENSE and the Arduino's pages of DOCS into the ZIP that the IDE installs, then
# installs it in a new SKETCHBOOK.

cmake_minimum_required(VERSION 3.25)

set(libraries ${SKETCHBOOK}/libraries)
file(REMOVE_RECURSE ${SKETCHBOOK})
file(COPY ${LIBRARY} DESTINATION ${SKETCHBOOK})
file(COPY ${LICENSE} DESTINATION ${SKETCHBOOK}/Oxo)

# The source does not know where it is published, but a build on GitHub does.
if(DEFINED ENV{GITHUB_REPOSITORY})
  file(READ ${LIBRARY}/library.properties text)
  string(REPLACE "\nurl=\n" "\nurl=$ENV{GITHUB_SERVER_URL}/$ENV{GITHUB_REPOSITORY}\n" text "${text}")
  file(WRITE ${SKETCHBOOK}/Oxo/library.properties "${text}")
endif()

set(extras ${SKETCHBOOK}/Oxo/extras)
file(GLOB pages RELATIVE ${DOCS} ${DOCS}/arduino*.md)
foreach(page IN LISTS pages)
  file(READ ${DOCS}/${page} text)
  string(REGEX MATCHALL "images/[A-Za-z0-9._-]+" pictures "${text}")
  list(TRANSFORM pictures PREPEND ${DOCS}/)
  file(COPY ${pictures} DESTINATION ${extras}/images)
  # A link to what stays behind becomes plain text. Those that still work are set aside meanwhile.
  string(REGEX REPLACE "\\]\\((arduino[a-z0-9-]*\\.md|images/|#|https?:)" "]@(\\1" text "${text}")
  string(REGEX REPLACE "\\[([^][]*)\\]\\([^)]*\\)" "\\1" text "${text}")
  string(REPLACE "]@(" "](" text "${text}")
  file(WRITE ${extras}/${page} "${text}")
endforeach()

cmake_path(GET ZIP PARENT_PATH folder)
file(MAKE_DIRECTORY ${folder})
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${ZIP} --format=zip Oxo
  WORKING_DIRECTORY ${SKETCHBOOK} COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE_RECURSE ${SKETCHBOOK}/Oxo)
file(ARCHIVE_EXTRACT INPUT ${ZIP} DESTINATION ${libraries})
