oxo_add_library(oxo_placement SOURCES placement.cpp LIBRARIES oxo_core)
