oxo_add_library(oxo_base SOURCES platform.cpp text.cpp LIBRARIES fmt::fmt Threads::Threads)
oxo_add_system_source(oxo_base memory)
