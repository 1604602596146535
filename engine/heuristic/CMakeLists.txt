oxo_add_library(oxo_heuristic
  SOURCES alpha_beta.cpp deepening.cpp fours.cpp gomoku_network.cpp gomoku_weights.cpp
    heuristic.cpp network.cpp rack_inputs.cpp rack_network.cpp
  LIBRARIES oxo_tactics)
# A fused multiply-add rounds differently, and every processor must choose the same move.
target_compile_options(oxo_heuristic PRIVATE -ffp-contract=off)

# The page fetches the weights when it needs them.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  oxo_embed(oxo_heuristic gomoku.weights)
  oxo_embed(oxo_heuristic rack.weights)
  oxo_embed(oxo_heuristic renju.weights)
endif()
