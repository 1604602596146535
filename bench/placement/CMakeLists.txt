oxo_add_benchmark(placement_tables SOURCES tables.cpp LIBRARIES oxo_engine)
