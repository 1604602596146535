if(NOT OXO_WITH_VISION)
  return()
endif()

oxo_add_library(oxo_phone
  SOURCES adb_server.cpp adbd.cpp app.cpp phone.cpp
  LIBRARIES oxo_rules oxo_screens Threads::Threads)
