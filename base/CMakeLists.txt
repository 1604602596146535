oxo_add_library(oxo_base SOURCES platform.cpp text.cpp LIBRARIES fmt::fmt Threads::Threads)
