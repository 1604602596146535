// A phone stores a photograph as its sensor lay, and says in the Exif data how to turn it.
#pragma once

#include "vision/codec/container.hpp"
#include "vision/image.hpp"

namespace oxo::vision {

/// The orientation in a block of Exif data, from 1 to 8. It is 1, upright, where none is given.
int orientation_in(Bytes exif);

Image turned_upright(Image stored, int orientation);

}  // namespace oxo::vision
