// This program links every part, so it could include whatever any of them gives away.

#if __has_include("engine/core/method.hpp") || __has_include("core/method.hpp")
#error "The engine's private headers can be included from outside it: see cmake/Boundaries.cmake"
#endif
