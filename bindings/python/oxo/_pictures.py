from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Union

from oxo._library import Error

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    Picture = Union[str, os.PathLike[str], bytes, ArrayLike]


def picture_bytes(picture: Picture) -> tuple[bytes, int, int]:
    """An array's pixels with its width and height, or a file's bytes with two zeros."""
    if isinstance(picture, (str, os.PathLike)):
        return Path(picture).read_bytes(), 0, 0
    if isinstance(picture, (bytes, bytearray, memoryview)):
        return bytes(picture), 0, 0
    if not hasattr(picture, "__array_interface__"):
        kind = type(picture).__name__
        raise Error(f"give a picture's path, its file's bytes or an RGB array, not a {kind}")

    import numpy as np

    pixels = np.asarray(picture)
    if pixels.ndim == 2:
        pixels = np.dstack([pixels] * 3)
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in ((3,), (4,)) or pixels.size == 0:
        raise Error(
            f"give an array of uint8 and shape (height, width, 3), not of {pixels.dtype} and shape "
            f"{np.shape(picture)}",
            "bad_image",
        )
    return pixels.tobytes(), pixels.shape[1], pixels.shape[0]
