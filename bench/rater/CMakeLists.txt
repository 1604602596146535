foreach(subject connect_four defence)
  oxo_add_benchmark(rater_${subject} SOURCES learner.cpp ${subject}.cpp LIBRARIES oxo_engine)
  target_compile_options(rater_${subject} PRIVATE -march=native -ffast-math)
endforeach()
