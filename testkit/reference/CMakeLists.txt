oxo_add_library(oxo_reference SOURCES forced_wins.cpp reference.cpp LIBRARIES oxo_rules)
