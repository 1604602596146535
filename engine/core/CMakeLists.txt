oxo_add_library(oxo_core SOURCES budget.cpp score.cpp LIBRARIES oxo_rules)
